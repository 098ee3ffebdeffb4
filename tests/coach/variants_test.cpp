// The coach in Vanishing, Reverse and Ultimate.

#include <algorithm>
#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "coach/attempt.hpp"
#include "coach/game_coach.hpp"
#include "coach/opinion.hpp"
#include "coach/outcomes.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "coach/variant_checker.hpp"
#include "support/naive_referee.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::checker {
namespace {

using coach::HintMessage;

/// Checks the hint in every position of a file against its independent values, and returns the
/// messages that were given.
std::set<HintMessage> check_hints_in(const std::string& game) {
  Roboto roboto;
  const auto coach = coach::coach_for(position_of(game), roboto);
  std::set<HintMessage> messages;
  std::ifstream file(TEST_DATA_DIR "/" + game + ".tsv");
  for (std::string text; std::getline(file, text, '\t');) {
    std::string value;
    int plies = 0;
    std::string keeping;
    std::getline(file >> value >> plies, keeping);
    const Position position = position_of(text);
    Budget budget = Budget::of_nodes(0);
    const Solution solution = coach::Opinion(position, *coach).solution();
    const coach::Hint hint = coach::hint_from(position, solution, *coach, budget);
    EXPECT_EQ(to_string(hint.value), value) << text;
    EXPECT_NE(keeping.find(to_string(hint.cell)), std::string::npos) << text;
    EXPECT_TRUE(is_true_of(position, hint)) << text;
    messages.insert(hint.message);
    if (hint.value == Value::Draw) continue;

    // The winner needs exactly the file's number of moves after the hint.
    const bool wins = hint.value == Value::Win;
    const Mark winner = wins ? position.to_move() : other(position.to_move());
    const int marks = wins ? (plies - 1) / 2 : plies / 2;
    const Position next = with_move(position, hint.cell);
    EXPECT_EQ(coach->wins_within(next, winner, marks, budget), true) << text;
    EXPECT_TRUE(marks == 0 || coach->wins_within(next, winner, marks - 1, budget) == false) << text;
  }
  return messages;
}

TEST(ReverseCoach, SaysOnlyWhatIsTrueInEveryPosition) {
  using enum HintMessage;
  EXPECT_EQ(check_hints_in("reverse"),
            (std::set{Good, AvoidRow, Mirror, OnlyDraw, Squeeze, ForcedWin, Resist, Lost}));
}

TEST(VanishingCoach, SaysOnlyWhatIsTrue) {
  using enum HintMessage;
  EXPECT_EQ(check_hints_in("vanishing"), (std::set{Win, Block, LateBlock, BlockerVanishes,
                                                   RowVanishes, ForcedWin, Good, Resist}));
}

/// A drawn game of Vanishing, which both sides play perfectly after a drawing first move.
Position drawn_vanishing(int moves) {
  Roboto roboto;
  Random random(1);
  Budget budget = Budget::unlimited();
  Position game = position_of("vanishing b2");
  while (std::ssize(game.moves()) < moves) {
    game.play(roboto.choose(game, Level::Master, random, budget));
  }
  return game;
}

TEST(VanishingCoach, PromisesNoWinThatTheLimitOfMovesWouldCutOff) {
  Roboto roboto;
  Budget budget = Budget::unlimited();
  int wins_cut_off = 0;
  for (const int moves : {94, 97, 98, 99}) {
    const Position position = drawn_vanishing(moves);
    const MoveValues unlimited = roboto.engine_for(position.rules()).solve_moves(position, budget);
    for (const coach::Outcome& outcome : coach::outcomes(position, roboto, budget).cells) {
      EXPECT_EQ(outcome.value, opposite(*naive_value(with_move(position, outcome.cell)))) << moves;
      if (std::ranges::count(unlimited, std::pair(outcome.cell, outcome.value)) == 0)
        ++wins_cut_off;
    }
  }
  EXPECT_GT(wins_cut_off, 0);
  // Only the first move let a win go.
  const coach::Review review = coach::review(drawn_vanishing(100), budget);
  EXPECT_EQ(review.decisive, 0U);
  EXPECT_EQ(review.moves.back().after, Value::Draw);
}

Position game_of(Variant variant, Roboto& roboto, Random& random) {
  Budget budget = Budget::unlimited();
  Position game(Rules(variant), random.coin() ? Mark::X : Mark::O);
  while (!game.is_over()) {
    game.play(roboto.choose(game, random.coin() ? Level::Easy : Level::Medium, random, budget));
  }
  return game;
}

void check_ultimate_advice(const Position& position, Roboto& roboto, std::uint64_t nodes,
                           std::set<HintMessage>& messages) {
  SCOPED_TRACE(to_string(position));
  Budget budget = Budget::of_nodes(nodes);
  const auto [cells, hint] = coach::outcomes(position, roboto, budget);
  EXPECT_TRUE(is_true_of(position, hint));
  messages.insert(hint.message);
  std::vector<Cell> listed;
  for (const coach::Outcome& outcome : cells) {
    listed.push_back(outcome.cell);
    const Position next = with_move(position, outcome.cell);
    EXPECT_TRUE(outcome.value == Value::Loss || !can_win_at_once(next));
    EXPECT_TRUE(outcome.cell != hint.cell || outcome.value != Value::Loss ||
                hint.value == Value::Loss);
  }
  EXPECT_EQ(listed, naive_verdict(position).legal_cells);
  EXPECT_EQ(hint.message == HintMessage::WinGame, can_win_at_once(position));
}

TEST(UltimateCoach, SaysOnlyWhatIsTrueOnAnyBudget) {
  Roboto roboto(std::size_t{4} << 20);
  std::set<HintMessage> messages;
  for (const std::uint64_t seed : test_seeds(3)) {
    Random random(seed);
    Position position = game_of(Variant::Ultimate, roboto, random);
    while (position.moves().size() > 15) {
      position.undo();
      check_ultimate_advice(position, roboto, random.pick(std::array{0, 100, 3'000}), messages);
    }
  }
  using enum HintMessage;
  for (const HintMessage message : {WinGame, Guess, GuessTakeBoard, GuessSafeSend}) {
    EXPECT_TRUE(messages.contains(message)) << static_cast<int>(message);
  }
}

TEST(VariantReview, BlamesTheLoserAndOffersALegalBetterMove) {
  Roboto roboto;
  for (const Variant variant : named_variants) {
    for (const std::uint64_t seed : test_seeds(4)) {
      Random random(seed);
      const Position game = game_of(variant, roboto, random);
      SCOPED_TRACE(to_string(game));
      Budget budget = Budget::of_nodes(seed % 2 * 20'000);
      const coach::Review review = coach::review(game, budget);
      if (game.winner())
        EXPECT_EQ(review.moves[review.decisive.value()].mark, other(*game.winner()));

      Position position = game.start();
      for (const coach::ReviewedMove& move : review.moves) {
        EXPECT_TRUE(!move.better ||
                    (move.better->cell != move.move && is_true_of(position, *move.better)));
        EXPECT_TRUE(move.has_unknown_value() || move.after <= move.before);
        EXPECT_TRUE(move.has_unknown_value() || move.after == move.before || move.better);
        if (variant == Variant::Reverse && position.moves().size() > 2) {
          EXPECT_EQ(move.before, naive_value(position));
        }
        position.play(move.move);
      }
    }
  }
}

/// What each lesson's words tell the learner to play.
bool follows_advice(coach::Lesson lesson, const Position& position, Cell cell) {
  const Position next = with_move(position, cell);
  if (lesson == coach::Lesson::Vanishing) return naive_verdict(next).winner == Mark::X;
  if (lesson == coach::Lesson::Reverse) return naive_verdict(next).winner != Mark::O;
  return !can_win_at_once(next) && naive_verdict(next).winner != Mark::O;
}

TEST(VariantLessons, TheAdviceGivesExactlyTheRightAnswers) {
  using coach::Lesson;
  for (const Lesson lesson : {Lesson::Vanishing, Lesson::Reverse, Lesson::Ultimate}) {
    for (const std::uint64_t seed : test_seeds(4)) {
      Random random(seed);
      const coach::Puzzle puzzle = coach::make_puzzle(lesson, random);
      SCOPED_TRACE(to_string(puzzle.position));
      EXPECT_LT(puzzle.answers.size(), puzzle.values.size());
      EXPECT_EQ(std::ranges::count(puzzle.answers, puzzle.idea), 1);
      for (const Cell cell : naive_verdict(puzzle.position).legal_cells) {
        const coach::Attempt attempt = coach::attempt(lesson, puzzle, cell, random);
        const bool is_right = attempt.verdict == coach::Verdict::Right;
        EXPECT_EQ(is_right, follows_advice(lesson, puzzle.position, cell));
        EXPECT_EQ(attempt.verdict == coach::Verdict::Loses,
                  naive_verdict(attempt.frames.back().position).winner == Mark::O);
        if (is_right && lesson == Lesson::Reverse) {
          EXPECT_NE(naive_value(with_move(puzzle.position, cell)), Value::Win);
        }
      }
    }
  }
}

TEST(VariantLessons, UltimateDrawsARowOfBoardsOnlyIfAWrongAnswerLetsOFinishIt) {
  int rows_of_boards = 0;
  for (const std::uint64_t seed : test_seeds(4)) {
    Random random(seed);
    const coach::Puzzle puzzle = coach::make_puzzle(coach::Lesson::Ultimate, random);
    SCOPED_TRACE(to_string(puzzle.position));
    std::vector<Line> finished;
    for (const Cell answer : naive_verdict(puzzle.position).legal_cells) {
      const Position next = with_move(puzzle.position, answer);
      for (const Cell reply : naive_verdict(next).legal_cells) {
        const Position end = with_move(next, reply);
        if (naive_verdict(end).winner != Mark::O) continue;
        for (const Line& line : end.winning_lines()) finished.push_back(line);
      }
    }
    for (const coach::Row& row : puzzle.rows) {
      EXPECT_EQ(row.mark, Mark::O);
      const Cell step = row.line.at(1);
      const Cell first = row.line.first;
      if (step.column / 3 == first.column / 3 && step.row / 3 == first.row / 3) continue;
      EXPECT_GT(std::ranges::count(finished, row.line), 0);
      ++rows_of_boards;
    }
  }
  EXPECT_GT(rows_of_boards, 0);
}

}  // namespace
}  // namespace ttt::checker
