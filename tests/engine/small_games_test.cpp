// Reverse and Vanishing: the solver against an independent one, and the levels.

#include <algorithm>
#include <fstream>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "engine/small/small_levels.hpp"
#include "support/positions.hpp"

namespace ttt::small {
namespace {

ExactValue best_of(const std::vector<ExactMove>& moves) {
  return std::ranges::max(moves, {}, [](const ExactMove& move) { return move.exact.rank(); }).exact;
}

/// The value, the plies and every move that keeps the value, as the files have them.
std::string solved_columns(const Position& position, SmallSolver& solver) {
  const std::vector<ExactMove> moves = solver.solve_moves(position);
  const ExactValue best = best_of(moves);
  std::string keeping;
  for (const auto& [cell, exact] : moves) {
    if (exact.value == best.value) keeping += (keeping.empty() ? "" : " ") + to_string(cell);
  }
  return std::string(to_string(best.value)) + '\t' + std::to_string(best.plies) + '\t' + keeping;
}

void expect_agreement_with(const std::string& name, Variant variant, std::size_t row_count) {
  std::ifstream file(TEST_DATA_DIR "/" + name);
  std::vector<std::string> rows;
  for (std::string row; std::getline(file, row);) rows.push_back(row);
  EXPECT_EQ(rows.size(), row_count);
  // In the second pass the late positions come first, so the solver extends what it knows.
  for (int pass = 0; pass < 2; ++pass) {
    SmallSolver solver(variant);
    for (const std::string& row : rows) {
      const std::string text = row.substr(0, row.find('\t'));
      ASSERT_EQ(solved_columns(position_of(text), solver), row.substr(text.size() + 1)) << text;
    }
    std::ranges::reverse(rows);
  }
}

TEST(SmallSolver, AgreesWithEveryPositionOfReverse) {
  expect_agreement_with("reverse.tsv", Variant::Reverse, 4520);
}

TEST(SmallSolver, AgreesWithAnIndependentSolverOnVanishing) {
  expect_agreement_with("vanishing.tsv", Variant::Vanishing, 2000);
}

TEST(SmallSolver, FindsEveryUnfinishedPosition) {
  for (const auto& [game, count] : {std::pair("reverse", 4'520U), {"vanishing", 66'682U}}) {
    SmallSolver solver(position_of(game).rules().variant());
    solver.solve_moves(position_of(game));
    EXPECT_EQ(solver.state_count(), count) << game;
  }
}

/// Plays every game between Master as X and anybody, and checks each move that Master might make.
class MasterAgainstAll {
 public:
  explicit MasterAgainstAll(Variant variant) : variant_(variant), solver_(variant) {}

  bool can_lose(Position& position) {
    if (position.is_finished()) return position.winner() == Mark::O;
    if (!seen_.emplace(small_game(variant_).state_of(position), position.to_move()).second) {
      return false;
    }
    const bool is_masters = position.to_move() == Mark::X;
    const std::vector<ExactMove> moves = solver_.solve_moves(position);
    bool loses = false;
    for (const Cell cell : is_masters ? master_cells(position, solver_) : position.legal_cells()) {
      const ExactValue chosen = std::ranges::find(moves, cell, &ExactMove::cell)->exact;
      EXPECT_TRUE(!is_masters || chosen.rank() == best_of(moves).rank()) << to_string(position);
      position.play(cell);
      loses = loses || can_lose(position);
      position.undo();
    }
    return loses;
  }

 private:
  Variant variant_;
  SmallSolver solver_;
  std::set<std::pair<State, Mark>> seen_;
};

TEST(SmallLevels, MasterIsCalledUnbeatableExactlyWhereItIs) {
  for (const char* game : {"reverse", "reverse/o", "vanishing", "vanishing/o"}) {
    Position position = position_of(game);
    EXPECT_NE(MasterAgainstAll(position.rules().variant()).can_lose(position),
              master_is_unbeatable(position.rules(), position.first() == Mark::X))
        << game;
  }
}

/// X's wins less O's in 200 games, of which each starts half.
int lead_of(Level x, Level o, Variant variant, SmallSolver& solver, Random& random) {
  int lead = 0;
  for (int game = 0; game < 200; ++game) {
    Position position(Rules(variant), game % 2 == 0 ? Mark::X : Mark::O);
    while (!position.is_over()) {
      position.play(
          small_game_move(position, position.to_move() == Mark::X ? x : o, solver, random));
    }
    if (position.winner()) lead += position.winner() == Mark::X ? 1 : -1;
  }
  return lead;
}

TEST(SmallLevels, EachLevelBeatsTheOneBelow) {
  for (const Variant variant : {Variant::Reverse, Variant::Vanishing}) {
    SmallSolver solver(variant);
    Random random(1);
    for (std::size_t upper = 1; upper < all_levels.size(); ++upper) {
      const int lead = lead_of(all_levels[upper], all_levels[upper - 1], variant, solver, random);
      EXPECT_GE(lead, 20) << to_string(variant) << ' ' << to_string(all_levels[upper]);
    }
  }
}

}  // namespace
}  // namespace ttt::small
