#include "coach/analyser.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "coach/mate_search.hpp"
#include "coach/naive.hpp"
#include "coach/oracle.hpp"
#include "coach/review.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::coach {
namespace {

constexpr std::size_t analyser_memory = std::size_t{6} << 20;

Analysis analysed(const Position& position, int lines, std::uint64_t nodes, Roboto& roboto) {
  Budget budget = Budget::of_nodes(nodes);
  return Analyser(position, lines, roboto).deepen(budget);
}

/// Checks what holds of a line in every game, and returns where it ends.
Position expect_sound_line(const Position& position, const AnalysedLine& line) {
  Position end = position;
  for (const Cell cell : line.moves) {
    if (end.check(cell)) {
      ADD_FAILURE() << to_string(cell) << " is not legal in " << to_string(end);
      return end;
    }
    end.play(cell);
  }
  const int chance = line.chance.thousandths;
  EXPECT_TRUE(line.value == Value::Unknown ? chance >= 10 && chance <= 990
                                           : line.chance == Chance::of(line.value));
  if (line.value == Value::Unknown || !end.is_finished()) return end;

  const Mark mover = position.to_move();
  const Mark winner = line.value == Value::Win ? mover : other(mover);
  EXPECT_EQ(end.winner(), line.value == Value::Draw ? std::nullopt : std::optional(winner));
  const auto marks = static_cast<int>(line.moves.size() + (winner == mover ? 1 : 0)) / 2;
  EXPECT_TRUE(!line.is_shortest || marks == line.marks) << to_string(end);
  return end;
}

void expect_sound(const Position& position, const Analysis& analysis, std::size_t asked) {
  ASSERT_EQ(analysis.lines.size(), std::min(asked, position.legal_cells().size()));
  std::set<Cell> firsts;
  for (const AnalysedLine& line : analysis.lines) {
    ASSERT_FALSE(line.moves.empty());
    firsts.insert(line.moves[0]);
    expect_sound_line(position, line);
  }
  EXPECT_EQ(firsts.size(), analysis.lines.size());
  EXPECT_TRUE(std::ranges::is_sorted(analysis.lines, std::greater(), &AnalysedLine::chance));
  EXPECT_TRUE(analysis.value == Value::Unknown || analysis.value == analysis.lines[0].value);
}

Position unfinished_game(Rules rules, int moves, Random& random) {
  Position position(rules);
  for (; moves > 0 && !position.is_finished(); --moves) {
    position.play(random.pick(position.legal_cells()));
  }
  if (position.is_finished()) position.undo();
  return position;
}

TEST(Analyser, EveryLineIsLegalInEveryGameWhereverItIsInterrupted) {
  Roboto roboto(analyser_memory);
  for (const std::uint64_t seed : test_seeds(4)) {
    Random random(seed);
    for (const char* name :
         {"3x3", "5x4/4", "6x6", "9x9", "20x3/5", "15x15", "reverse", "vanishing", "ultimate"}) {
      const Rules rules = position_of(name).rules();
      const Position position =
          unfinished_game(rules, random.below(std::min(rules.shape().cell_count(), 70)), random);
      SCOPED_TRACE(to_string(position));
      const int lines = 1 + random.below(5);
      Analyser analyser(position, lines, roboto);
      std::uint64_t nodes = 0;
      for (const std::uint64_t slice : {0, 1, 50, 700, 3000}) {
        Budget budget = Budget::of_nodes(slice);
        const Analysis analysis = analyser.deepen(budget);
        expect_sound(position, analysis, lines);
        EXPECT_GE(analysis.nodes, std::exchange(nodes, analysis.nodes));
      }
    }
  }
}

TEST(Analyser, AgreesWithMinimaxOnValuesLengthsAndOrder) {
  Roboto roboto(analyser_memory);
  for (const std::uint64_t seed : test_seeds(25)) {
    Random random(seed);
    for (const char* name : {"3x3/3", "4x3/3", "4x4/3", "4x4/4"}) {
      const Shape shape = shape_of(name);
      const Position position =
          unfinished_game(shape, shape.cell_count() - 2 - random.below(6), random);
      if (!checker::Oracle::is_exact(position)) continue;
      SCOPED_TRACE(to_string(position));
      const Analysis analysis = analysed(position, 3, 1'000'000, roboto);
      ASSERT_TRUE(analysis.is_done);
      expect_sound(position, analysis, 3);
      for (const AnalysedLine& line : analysis.lines) {
        const naive::Ending ending{line.value, line.marks.value_or(0)};
        EXPECT_EQ(ending, naive::ending_after(position, line.moves[0]));
        EXPECT_TRUE(line.value == Value::Draw || line.is_shortest);
        if (&line == analysis.lines.data()) EXPECT_EQ(ending, naive::ending_of(position));
      }
    }
  }
}

TEST(Solver, NoDefenceOutlastsTheCountOfItsProof) {
  int checked = 0;
  for (const char* name : {"5x5/4", "6x6/4", "7x7/5", "9x9/5"}) {
    const Shape shape = shape_of(name);
    Solver solver(analyser_memory);
    MateSearch exact(shape);
    for (const std::uint64_t seed : test_seeds(120)) {
      Random random(seed);
      const Position position = unfinished_game(shape, 6 + random.below(20), random);
      for (const Mark winner : {Mark::X, Mark::O}) {
        Budget budget = Budget::of_nodes(1500);
        const std::optional<int> marks = solver.marks_to_win(position, winner, budget);
        if (!marks) continue;
        budget = Budget::of_nodes(5000);
        const std::optional<bool> wins = exact.wins_within(position, winner, *marks, budget);
        EXPECT_NE(wins, false) << to_string(position);
        if (wins && marks > 2) ++checked;
      }
    }
  }
  EXPECT_GT(checked, 20);
}

TEST(Analyser, ALongWinOnALargeBoardIsProvedAndPlayedOut) {
  Roboto roboto(analyser_memory);
  const Position position = position_of("15x15/5 h8 a1 h9 o1 j7 a15 i8 o15");
  const Analysis analysis = analysed(position, 1, 60'000, roboto);
  EXPECT_EQ(analysis.value, Value::Win);
  EXPECT_TRUE(analysis.lines[0].marks);
  EXPECT_EQ(expect_sound_line(position, analysis.lines[0]).winner(), Mark::X);
}

TEST(Analyser, GetsDeeperWithEachCall) {
  Roboto roboto(analyser_memory);
  Analyser analyser(position_of("15x15/5 h8 i7 f6"), 3, roboto);
  std::vector<int> depths;
  for (int call = 0; call < 12; ++call) {
    Budget budget = Budget::of_nodes(2000);
    depths.push_back(analyser.deepen(budget).depth);
  }
  EXPECT_TRUE(std::ranges::is_sorted(depths));
  EXPECT_GT(depths.back(), depths.front() + 1);
}

TEST(Chance, OnlyAProofIsCertain) {
  const Rules rules = shape_of("15x15");
  EXPECT_EQ(Chance::of(0, rules).thousandths, 500);
  EXPECT_EQ(Chance::of(search::win_at(3), rules).thousandths, 990);
  EXPECT_EQ(Chance::of(search::loss_at(3), rules).thousandths, 10);
  for (search::Score score = -1500; score < 1500; score += 7) {
    EXPECT_LE(Chance::of(score, rules), Chance::of(score + 7, rules));
  }
}

TEST(Review, LeavesOutTheSetUpAndGivesXsChanceAtEachStep) {
  Budget budget = Budget::unlimited();
  const Review game = review(position_of("a1 b1 pass c1 b2 c3 c2"), budget, {4, 1000});
  ASSERT_EQ(game.moves.size(), 3U);
  EXPECT_EQ(game.moves[0].move, cell_of("b2"));
  ASSERT_EQ(game.chances.size(), 4U);
  for (std::size_t index = 0; index < game.moves.size(); ++index) {
    const ReviewedMove& move = game.moves[index];
    EXPECT_EQ(game.chances[index],
              Chance::of(move.mark == Mark::X ? move.before : opposite(move.before)));
  }
}

TEST(Review, EveryProvedMistakeIsPunishedToTheEnd) {
  Roboto roboto(analyser_memory);
  int punished = 0;
  for (const std::uint64_t seed : test_seeds(3)) {
    Random random(seed);
    for (const char* name : {"3x3", "6x6", "reverse", "vanishing"}) {
      const Position game = unfinished_game(position_of(name).rules(), 9, random);
      Budget budget = Budget::of_nodes(5000);
      Position position = game.start();
      for (const ReviewedMove& move : review(game, budget).moves) {
        const std::optional<Move> start = move_that_shows_why(move);
        if (start && (move.after == Value::Loss || move.before == Value::Win)) {
          Position end = after(position, *start);
          if (!end.is_finished())
            end = expect_sound_line(end, analysed(end, 1, 100'000, roboto).lines[0]);
          EXPECT_EQ(end.winner(), move.after == Value::Loss ? other(move.mark) : move.mark)
              << to_string(end);
          ++punished;
        }
        position.play(move.move);
      }
    }
  }
  EXPECT_GT(punished, 5);
}

}  // namespace
}  // namespace ttt::coach
