// Hints, outcomes and reviews.

#include <algorithm>
#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "coach/hint.hpp"
#include "coach/mate_search.hpp"
#include "coach/naive.hpp"
#include "coach/outcomes.hpp"
#include "coach/review.hpp"
#include "support/positions.hpp"

namespace ttt::coach {
namespace {

constexpr std::uint64_t plenty = 1'000'000;

Hint hint_within(const Position& position, std::uint64_t nodes) {
  Roboto roboto;
  Budget budget = Budget::of_nodes(nodes);
  return hint(position, roboto, budget);
}

std::vector<Outcome> outcomes_within(const Position& position, std::uint64_t nodes) {
  Roboto roboto;
  Budget budget = Budget::of_nodes(nodes);
  return outcomes(position, roboto, budget).cells;
}

Review review_within(const Position& game, std::uint64_t nodes) {
  Budget budget = Budget::of_nodes(nodes);
  return review(game, budget);
}

/// Each row passes through the hint's cell, is the right side's, and is as full as the reason says.
void expect_true_rows(const Position& position, const Hint& hint) {
  const bool defends = hint.reason == Reason::Block || hint.reason == Reason::BlockFork;
  const bool is_fork = hint.reason == Reason::Fork || hint.reason == Reason::BlockFork;
  EXPECT_EQ(hint.rows.empty(), hint.reason == Reason::Good);
  EXPECT_TRUE(!is_fork || hint.rows.size() > 1);
  for (const Row& row : hint.rows) {
    EXPECT_EQ(row.mark == position.to_move(), !defends);
    EXPECT_EQ(std::ranges::count(row.line.cells(), hint.cell), 1);
    const int gaps = naive::gaps_in(row, position.board());
    if (hint.reason == Reason::ForcedWin) {
      EXPECT_GE(gaps, 2);
    } else {
      EXPECT_EQ(gaps, hint.reason <= Reason::Block ? 1 : 2);
    }
  }
}

void expect_true_reason(const Position& position, const Hint& hint) {
  ASSERT_FALSE(position.check(hint.cell));
  EXPECT_EQ(to_string(hint.reason), naive::reason_for(position, hint.cell, hint.value));
  expect_true_rows(position, hint);
  if (!naive::finishes(position.board(), position.to_move()).empty()) {
    EXPECT_EQ(hint.reason, Reason::Win);
  } else if (!naive::finishes(position.board(), other(position.to_move())).empty()) {
    EXPECT_EQ(hint.reason, Reason::Block);
  }
}

/// Calls `check(position, hint)` too, and gives the number of rows in the file.
template <class Check>
int expect_hints_agree_with(const std::string& name, std::uint64_t nodes, Check check) {
  std::ifstream file(TEST_DATA_DIR "/" + name);
  Roboto roboto;
  int rows = 0;
  for (std::string text, value, keeping; std::getline(file, text, '\t'); ++rows) {
    std::getline(std::getline(file, value, '\t'), keeping);
    SCOPED_TRACE(text);
    const Position position = position_of(text);
    Budget budget = Budget::of_nodes(nodes);
    const Hint given = hint(position, roboto, budget);
    EXPECT_EQ(to_string(given.value), value);
    EXPECT_NE(keeping.find(to_string(given.cell)), std::string::npos);
    expect_true_reason(position, given);
    check(position, given);
  }
  return rows;
}

/// Unfinished positions with few enough empty cells for plain minimax.
std::vector<Position> endgames(int each) {
  Random random(1);
  std::vector<Position> positions;
  for (const char* board : {"3x3/3", "4x3/3", "4x4/3", "4x4/4", "5x4/4", "5x5/4"}) {
    const Shape shape = shape_of(board);
    for (int found = 0; found < each;) {
      Position game = naive::random_game(shape, shape.cell_count() - 7, random);
      if (game.is_finished() || game.board().empty_cells().size() > 8) continue;
      positions.push_back(std::move(game));
      ++found;
    }
  }
  return positions;
}

TEST(MateSearch, AgreesWithTryingEveryMove) {
  Random random(2);
  int long_wins = 0;
  for (const char* board : {"4x4/3", "5x4/4", "5x5/4", "6x6/4"}) {
    const Shape shape = shape_of(board);
    MateSearch mate_search(shape);
    for (int round = 0; round < 40; ++round) {
      const Position position = naive::random_game(shape, 3 + random.below(8), random);
      const Mark attacker = random.coin() ? Mark::X : Mark::O;
      bool wins = false;
      for (int marks = 0; marks <= (shape.cell_count() <= 20 ? 4 : 3); ++marks) {
        const bool wins_sooner = std::exchange(wins, naive::wins_within(position, attacker, marks));
        Budget budget = Budget::unlimited();
        EXPECT_EQ(mate_search.wins_within(position, attacker, marks, budget), wins)
            << to_string(position) << ", " << to_string(attacker) << " in " << marks;
        if (wins && !wins_sooner && marks >= 3) ++long_wins;
      }
    }
  }
  EXPECT_GE(long_wins, 5);
}

TEST(MateSearch, LearnsNothingFalseFromRunningOutOfBudget) {
  const Position position = position_of("4x4/3");
  MateSearch mate_search(position.shape());
  Budget none = Budget::of_nodes(0);
  EXPECT_EQ(mate_search.wins_within(position, Mark::X, 3, none), std::nullopt);
  std::optional<bool> wins;
  for (std::uint64_t nodes = 1; !wins; ++nodes) {
    Budget budget = Budget::of_nodes(nodes);
    wins = mate_search.wins_within(position, Mark::X, 3, budget);
  }
  EXPECT_EQ(wins, true);
}

TEST(Hint, IsBestAndTruthfulInEveryClassicPositionWithNoBudgetAtAll) {
  std::set<Reason> reasons;
  const auto is_best = [&](const Position& position, const Hint& given) {
    EXPECT_EQ(naive::ending_after(position, given.cell), naive::ending_of(position));
    reasons.insert(given.reason);
  };
  EXPECT_EQ(expect_hints_agree_with("all-3x3.tsv", 0, is_best), 4520);
  EXPECT_EQ(reasons.size(), 7U);
}

TEST(Hint, KeepsTheValueOnLargerBoards) {
  EXPECT_EQ(expect_hints_agree_with("solved.tsv", 40'000, [](const auto&, const auto&) {}), 305);
}

TEST(Hint, WinsFastestOrResistsLongest) {
  for (const Position& position : endgames(15)) {
    SCOPED_TRACE(to_string(position));
    const Hint given = hint_within(position, plenty);
    EXPECT_EQ(naive::ending_after(position, given.cell), naive::ending_of(position));
    expect_true_reason(position, given);
  }
}

TEST(Hint, PrefersTheMoveWithMostToTeach) {
  EXPECT_EQ(hint_within(position_of("3x3/3"), plenty).cell, cell_of("b2"));
  // An edge would keep the draw too, but a corner takes the fork away.
  EXPECT_EQ(hint_within(position_of("a2 b2 b1"), plenty).reason, Reason::BlockFork);
}

TEST(Hint, IsTruthfulOnAnyBoardHoweverSmallTheBudget) {
  Random random(3);
  const std::vector<Shape> shapes = all_shapes();
  for (int round = 0; round < 24; ++round) {
    const Shape shape = random.pick(shapes);
    Position position = naive::random_game(shape, random.below(shape.cell_count()), random);
    if (position.is_finished()) position.undo();
    SCOPED_TRACE(to_string(position));
    const Hint given = hint_within(position, round % 2 == 0 ? 0 : 300);
    expect_true_reason(position, given);
    EXPECT_TRUE(given.reason != Reason::Win || given.value == Value::Win);
  }
}

TEST(Hint, ProvesAnOpenThreeOnALargeBoardAndAdmitsWhenNothingIsProved) {
  const Hint fork = hint_within(position_of("15x15/5 h8 a1 i8 a15 j8 o1"), 5'000);
  EXPECT_EQ(fork.value, Value::Win);
  EXPECT_EQ(fork.reason, Reason::Fork);
  EXPECT_EQ(hint_within(position_of("15x15/5 h8 h9"), 5'000).value, Value::Unknown);
}

TEST(Outcomes, GiveEachCellItsValueAndExactMoves) {
  for (const Position& position : endgames(15)) {
    std::vector<Cell> cells;
    for (const Outcome& outcome : outcomes_within(position, plenty)) {
      cells.push_back(outcome.cell);
      EXPECT_EQ((naive::Ending{outcome.value, outcome.moves.value_or(0)}),
                naive::ending_after(position, outcome.cell))
          << to_string(position) << " then " << to_string(outcome.cell);
      EXPECT_EQ(outcome.guess, std::nullopt);
    }
    EXPECT_EQ(cells, position.board().empty_cells());
  }
}

TEST(Outcomes, NeverLetAGuessLookLikeAProof) {
  // O must stop X's open three, and what follows from stopping it is out of reach.
  const Position position = position_of("9x9/5 d5 d6 e5 e4 f5");
  for (const std::uint64_t nodes : {0, 200, 20'000}) {
    const std::vector<Outcome> found = outcomes_within(position, nodes);
    ASSERT_EQ(found.size(), 76U);
    for (const Outcome& outcome : found) {
      EXPECT_EQ(outcome.guess.has_value(), outcome.value == Value::Unknown);
      EXPECT_TRUE(!outcome.moves || outcome.value == Value::Loss);
    }
    const auto block = std::ranges::find(found, cell_of("g5"), &Outcome::cell);
    EXPECT_EQ(block->value, Value::Unknown);
    EXPECT_TRUE(found.front().guess == Guess::Bad || found.front().value == Value::Loss);
  }
  EXPECT_EQ(outcomes_within(position, 20'000).front().moves, 2);
}

TEST(Review, FindsEveryMoveThatChangedTheValueAndTheFirstOfThem) {
  Random random(4);
  int costly_passes = 0;
  for (int round = 0; round < 200; ++round) {
    const Position game = naive::random_game(Shape::classic(), random.below(14), random);
    SCOPED_TRACE(to_string(game));
    const Review found = review_within(game, 0);
    ASSERT_EQ(found.moves.size(), game.moves().size());

    Position position(game.shape(), game.first());
    std::optional<std::size_t> first_change;
    for (const ReviewedMove& move : found.moves) {
      const naive::Ending best = naive::ending_of(position);
      EXPECT_EQ(move.mark, position.to_move());
      EXPECT_EQ(move.before, best.value);
      EXPECT_EQ(move.after, naive::ending_after(position, move.move).value);
      ASSERT_EQ(move.better.has_value(),
                move.after != move.before || move.remark == Remark::WinsLater);
      if (move.after != move.before) {
        EXPECT_EQ(naive::ending_after(position, move.better->cell), best);
        first_change = first_change.value_or(position.moves().size());
        if (move.move == pass) ++costly_passes;
      }
      position.play(move.move);
    }
    EXPECT_EQ(position, game);
    EXPECT_EQ(found.turned, first_change);
  }
  EXPECT_GT(costly_passes, 0);
}

TEST(Review, ProvesWhereALargerGameTurned) {
  // The empty board is a win, and a corner throws it away.
  const Review found = review_within(position_of("6x6/4 a1 c3 b1 d3"), plenty);
  EXPECT_EQ(found.turned, 0U);
  EXPECT_EQ(found.moves[0].before, Value::Win);
  EXPECT_FALSE(found.moves[0].is_estimate());
}

TEST(Review, SaysThatAVerdictIsAnEstimateWhereNothingIsProved) {
  // O wanders off instead of stopping the open three.
  const Position game = position_of("15x15/5 h8 h9 i8 i9 j8 a1 k8 l8 g8");
  const Review found = review_within(game, 20'000);
  const ReviewedMove& blunder = found.moves[5];
  EXPECT_EQ(found.turned, 5U);
  EXPECT_EQ(blunder.before, Value::Unknown);
  EXPECT_EQ(blunder.after, Value::Loss);
  EXPECT_TRUE(blunder.is_estimate());
  ASSERT_TRUE(blunder.better);
  EXPECT_EQ(blunder.better->value, Value::Unknown);
  EXPECT_EQ(blunder.better->cell.row, cell_of("h8").row);
  EXPECT_FALSE(found.moves[6].is_estimate());
}

/// What `move_to_retry` gives at each step through the game, with -1 for nothing.
std::vector<int> retries_of(const char* game, std::optional<Mark> player) {
  const Review found = review_within(position_of(game), 0);
  std::vector<int> retries;
  for (std::size_t shown = 0; shown <= found.moves.size(); ++shown) {
    const std::optional<std::size_t> move = move_to_retry(found, shown, player);
    retries.push_back(move ? static_cast<int>(*move) : -1);
  }
  return retries;
}

TEST(Review, RetriesThePlayersNextMoveOrElseTheirLatest) {
  EXPECT_EQ(retries_of("a1 b1 a2 b2 a3", Mark::X), (std::vector{0, 0, 2, 2, 4, 4}));
  EXPECT_EQ(retries_of("a1 b1 a2 b2 a3", Mark::O), (std::vector{1, 1, 1, 3, 3, 3}));
  EXPECT_EQ(retries_of("3x3/3/o a1 pass a2", Mark::X), (std::vector{1, 1, 1, 1}));
}

TEST(Review, RetriesTheLastMoveShownWhenEitherSideMay) {
  EXPECT_EQ(retries_of("a1 b1 a2 b2 a3", std::nullopt), (std::vector{0, 0, 1, 2, 3, 4}));
}

TEST(Review, HasNothingToRetryForASideThatNeverMoved) {
  EXPECT_EQ(retries_of("a1", Mark::O), (std::vector{-1, -1}));
  EXPECT_EQ(retries_of("3x3/3", std::nullopt), (std::vector{-1}));
}

TEST(Review, SharesOneBudgetAmongAllTheMoves) {
  Random random(5);
  const Position game = naive::random_game(shape_of("20x20/6"), 120, random);
  Budget budget = Budget::of_nodes(5'000);
  EXPECT_EQ(review(game, budget).moves.size(), game.moves().size());
  EXPECT_LT(budget.nodes(), 6'000U);
}

}  // namespace
}  // namespace ttt::coach
