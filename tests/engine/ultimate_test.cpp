#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "engine/ultimate/engine.hpp"
#include "engine/ultimate_referee.hpp"
#include "support/seeds.hpp"

namespace ttt::ultimate {
namespace {

constexpr std::size_t small_memory = std::size_t{1} << 20;

std::uint64_t perft(const State& state, int plies) {
  if (plies == 0) return 1;
  std::uint64_t count = 0;
  state.for_each_move([&](Move move) { count += perft(state.after(move), plies - 1); });
  return count;
}

struct RefereedState {
  State state;
  NaiveReferee referee;
};

/// An unfinished position of a random game, with at most `open_squares` left.
RefereedState random_position(int open_squares, Random& random) {
  for (;;) {
    const Mark first = random.coin() ? Mark::X : Mark::O;
    RefereedState game{State(first), NaiveReferee(first)};
    while (!game.state.is_over()) {
      if (game.state.open_squares() <= open_squares) return game;
      const int cell = random.pick(game.state.legal_cells());
      game.state.play(cell);
      game.referee.play(cell);
    }
  }
}

bool is_legal_line(State state, const std::vector<int>& line) {
  for (const int cell : line) {
    if (std::ranges::count(state.legal_cells(), cell) == 0) return false;
    state.play(cell);
  }
  return !line.empty();
}

TEST(UltimateState, HasTheKnownNumbersOfMoveSequences) {
  int plies = 0;
  for (const std::uint64_t count : {81, 720, 6'336, 55'080, 473'256}) {
    EXPECT_EQ(perft(State(), ++plies), count);
  }
}

TEST(UltimateState, AgreesWithANaiveRefereeWhoeverStarts) {
  for (const std::uint64_t seed : test_seeds(200)) {
    SCOPED_TRACE(seed);
    Random random(seed);
    auto [state, referee] = random_position(cell_count, random);
    while (!state.is_over()) {
      ASSERT_EQ(state.legal_cells(), referee.legal_cells());
      ASSERT_EQ(state.winner(), std::nullopt);
      const int cell = random.pick(state.legal_cells());
      state.play(cell);
      referee.play(cell);
    }
    EXPECT_TRUE(referee.legal_cells().empty());
    EXPECT_EQ(state.winner(), referee.winner());
  }
}

TEST(UltimateState, KeyDependsOnThePositionAndNotOnTheOrderOfMoves) {
  const auto key_after = [](const std::vector<int>& cells) {
    State state;
    for (const int cell : cells) state.play(cell);
    return state.key();
  };
  // Each pair of moves leaves the middle board and returns to it.
  EXPECT_EQ(key_after({30, 10, 31, 13}), key_after({31, 13, 30, 10}));
  EXPECT_NE(key_after({30, 10, 31, 13}), key_after({30, 10, 32, 16}));
  EXPECT_NE(State(Mark::X).key(), State(Mark::O).key());
}

TEST(UltimateSolver, AgreesWithMinimaxOnEveryMoveOfAnEnding) {
  Engine engine(small_memory);
  std::set<Value> seen;
  for (const std::uint64_t seed : test_seeds(60)) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto [state, referee] = random_position(11, random);
    Budget budget = Budget::unlimited();
    Value best = Value::Loss;
    std::vector<int> cells;
    for (const SolvedMove& move : engine.solve_moves(state, budget)) {
      EXPECT_EQ(move.value, referee.value_of(move.cell));
      best = std::max(best, move.value);
      cells.push_back(move.cell);
      seen.insert(move.value);
    }
    EXPECT_EQ(cells, state.legal_cells());

    const SolvedMove solution = engine.solve(state, budget);
    EXPECT_EQ(solution.value, best);
    EXPECT_EQ(referee.value_of(solution.cell), best);
    EXPECT_EQ(engine.search(state, budget).value, best);
    EXPECT_EQ(referee.value_of(engine.choose(state, Level::Master, random, budget)), best);
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(UltimateSolver, IsRightOrSaysUnknownWhereverItsBudgetEnds) {
  Engine engine(0);
  for (const std::uint64_t seed : test_seeds(30)) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto [state, referee] = random_position(12, random);
    Value best = Value::Loss;
    for (const int cell : state.legal_cells()) best = std::max(best, referee.value_of(cell));
    SolvedMove solution;
    for (std::uint64_t nodes = 0; solution.value == Value::Unknown; nodes += 1 + nodes / 4) {
      Budget budget = Budget::of_nodes(nodes);
      solution = engine.solve(state, budget);
    }
    EXPECT_EQ(solution.value, best);
    EXPECT_EQ(referee.value_of(solution.cell), best);
  }
}

TEST(UltimateSolver, DoesNotClaimToSolveTheEmptyBoard) {
  Budget budget = Budget::of_nodes(5'000);
  EXPECT_EQ(Engine(small_memory).solve(State(), budget).value, Value::Unknown);
}

TEST(UltimateSearch, GivesLegalLinesOnAnyBudget) {
  Engine engine(small_memory);
  for (const std::uint64_t seed : test_seeds(30)) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const State state = random_position(10 + random.below(72), random).state;
    for (const std::uint64_t nodes : {0, 1, 30, 1'000}) {
      Budget budget = Budget::of_nodes(nodes);
      const Analysis best = engine.search(state, budget);
      ASSERT_TRUE(is_legal_line(state, best.line));
      EXPECT_EQ(best.line.front(), best.cell);
      EXPECT_EQ(best.nodes, budget.nodes());

      budget = Budget::of_nodes(nodes);
      if (state.legal_cells().size() > 1) {
        const auto other = engine.iterate(state, {.plies = 3, .skipped = {best.cell}}, budget);
        EXPECT_EQ(other.has_value(), !budget.is_spent());
        EXPECT_TRUE(!other || (other->cell != best.cell && is_legal_line(state, other->line)));
      }
      for (const Level level : all_levels) {
        EXPECT_TRUE(is_legal_line(state, {engine.choose(state, level, random, budget)}));
      }
    }
  }
}

std::vector<int> master_game(std::uint64_t seed) {
  Engine engine(small_memory);
  Random random(seed);
  std::vector<int> cells;
  for (State state; !state.is_over(); state.play(cells.back())) {
    Budget budget = Budget::of_nodes(500);
    cells.push_back(engine.choose(state, Level::Master, random, budget));
  }
  return cells;
}

TEST(UltimateLevels, ASeedRepeatsAGameAndOtherSeedsVaryIt) {
  EXPECT_EQ(master_game(1), master_game(1));
  std::set<std::vector<int>> games;
  for (std::uint64_t seed = 0; seed < 8; ++seed) games.insert(master_game(seed));
  EXPECT_GT(games.size(), 2U);
}

}  // namespace
}  // namespace ttt::ultimate
