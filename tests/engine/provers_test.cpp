// Tests the solver's provers one by one. Besides a value they return zones and moves, which later
// cut-offs rely on, so those are checked too.

#include <algorithm>
#include <map>
#include <unordered_map>

#include <gtest/gtest.h>

#include "engine/minimax.hpp"
#include "engine/solver/draw_prover.hpp"
#include "engine/solver/maker_breaker.hpp"
#include "engine/solver/pairing.hpp"
#include "engine/solver/proof_table.hpp"
#include "engine/solver/vcf.hpp"
#include "support/positions.hpp"

namespace ttt::solver {
namespace {

/// The Maker-Breaker game by plain minimax, on the 16 lowest cells.
class NaiveMakerBreaker {
 public:
  explicit NaiveMakerBreaker(std::vector<Bits> lines) : lines_(std::move(lines)) {}

  bool maker_wins(Bits made, Bits empty, bool maker_moves) {
    const auto is_within = [](Bits cells) {
      return [=](Bits line) { return (line & ~cells) == 0; };
    };
    if (std::ranges::any_of(lines_, is_within(made))) return true;
    if (std::ranges::none_of(lines_, is_within(made | empty))) return false;
    const Bits key = made << 17 | empty << 1 | (maker_moves ? 1 : 0);
    if (const auto known = wins_.find(key); known != wins_.end()) return known->second;
    for (const int cell : EachBit(empty)) {
      const Bits next = maker_moves ? made | bit(cell) : made;
      if (maker_wins(next, empty & ~bit(cell), !maker_moves) == maker_moves) {
        return wins_[key] = maker_moves;
      }
    }
    return wins_[key] = !maker_moves;
  }

 private:
  std::vector<Bits> lines_;
  std::unordered_map<Bits, bool> wins_;
};

/// Random sets of cells overlap more than a board's lines do, so even small games need a real
/// search.
std::vector<Bits> random_lines(int cells, Random& random) {
  std::vector<Bits> lines(4 + random.below(16));
  for (Bits& line : lines) {
    const int length = random.below(12) == 0 ? 2 : 3 + random.below(3);
    while (count(line) < length) line |= bit(random.below(cells));
  }
  return lines;
}

/// Replaces every second line by the mirror image of the one before, and gives the mirror.
Symmetry make_symmetric(std::vector<Bits>& lines, int cells) {
  Symmetry mirror;
  for (int cell = 0; cell < cells; ++cell) mirror.push_back(cells - 1 - cell);
  lines.resize(lines.size() / 2 * 2);
  for (std::size_t index = 0; index < lines.size(); index += 2) {
    lines[index + 1] = 0;
    for (const int cell : EachBit(lines[index])) lines[index + 1] |= bit(mirror[cell]);
  }
  return mirror;
}

TEST(MakerBreaker, TheWinnerNeedsNoCellOutsideTheZone) {
  Random random(soak_seed());
  std::map<Verdict, int> searched;
  for (int round = 0; round < 1500; ++round) {
    const int cells = 8 + round % 4;
    const Bits empty = bit(cells) - 1;
    std::vector<Bits> lines = random_lines(cells, random);
    MakerBreaker maker_breaker(100'000);
    if (random.coin()) maker_breaker.reset({make_symmetric(lines, cells)});
    NaiveMakerBreaker naive(lines);
    for (const bool maker_moves : {true, false}) {
      Budget budget = Budget::unlimited();
      const auto [verdict, zone, move] =
          maker_breaker.solve(lines, empty, maker_moves, NodeSlice(budget));
      const bool holds = verdict == Verdict::BreakerWins;
      ASSERT_NE(naive.maker_wins(holds ? empty & ~zone : 0, zone, maker_moves), holds) << round;
      ASSERT_TRUE(move == no_cell || !naive.maker_wins(0, empty & ~bit(move), true)) << round;
      if (budget.nodes() > 2) ++searched[verdict];
    }
  }
  EXPECT_GT(searched[Verdict::BreakerWins], 20);
  EXPECT_GT(searched[Verdict::MakerWins], 20);
}

TEST(MakerBreaker, SymmetricGapsAreNotEnoughForSymmetry) {
  Random random(soak_seed());
  constexpr int cells = 12;
  for (int round = 0; round < 600; ++round) {
    std::vector<Bits> lines = random_lines(cells, random);
    MakerBreaker maker_breaker(100'000);
    maker_breaker.reset({make_symmetric(lines, cells)});
    // The maker has the first cell, and the breaker its mirror image.
    std::erase_if(lines, [](Bits line) { return (line & bit(cells - 1)) != 0; });
    const Bits empty = bit(cells - 1) - 2;
    Budget budget = Budget::unlimited();
    ASSERT_EQ(
        maker_breaker.solve(lines, empty, true, NodeSlice(budget)).verdict == Verdict::MakerWins,
        NaiveMakerBreaker(lines).maker_wins(bit(0), empty, true))
        << round;
  }
}

TEST(DrawProver, OneRegionIsNeverMistakenForAnother) {
  Random random(soak_seed());
  LineBoard line_board(shape_of("10x9/5"));
  DrawProver reused(line_board, 100'000);
  const auto verdict_of = [&](DrawProver& prover) {
    Budget budget = Budget::of_nodes(100);
    return prover.prove(line_board, Mark::X, Mark::X, NodeSlice(budget)).verdict;
  };
  for (int round = 0; round < 100; ++round) {
    line_board.set_up(random_position(line_board.shape(), 55, random).board());
    DrawProver fresh(line_board, 100'000);
    ASSERT_EQ(verdict_of(reused), verdict_of(fresh)) << round;
  }
}

TEST(Pairing, ThePairedCellsAloneStopTheMaker) {
  Random random(soak_seed());
  int found = 0;
  for (int round = 0; round < 300; ++round) {
    const Bits empty = bit(10) - 1;
    const std::vector<Bits> lines = random_lines(10, random);
    const auto paired = find_pairing(lines, empty);
    if (!paired) continue;
    ++found;
    ASSERT_FALSE(NaiveMakerBreaker(lines).maker_wins(empty & ~*paired, *paired, true)) << round;
  }
  EXPECT_GT(found, 20);
}

/// Marks crowded into a corner of the board, none of them a four, with X to move.
Position crowded_position(Shape shape, int side, int marks, Random& random) {
  const Position crowd =
      random_position(*Shape::make(side, side, shape.line_length()), side * side - marks, random);
  Position position(shape, crowd.first());
  for (const Move move : crowd.moves()) position.play(move);
  if (position.to_move() != Mark::X) position.play(pass);
  return position;
}

std::vector<Cell> winning_cells(const Position& position, Mark mark) {
  std::vector<Cell> cells = position.board().empty_cells();
  std::erase_if(cells, [&](Cell cell) { return !position.board().completes_line(cell, mark); });
  return cells;
}

/// Whether X, who is to move, wins by fours among `zone`; by the rules alone, trying every order.
bool wins_by_fours(Position& position, const CellSet& zone) {
  if (!winning_cells(position, Mark::X).empty()) return true;
  for (const int index : zone) {
    const Cell cell = position.shape().cell_at(index);
    if (position.board().at(cell)) continue;
    position.play(cell);
    const std::vector<Cell> blocks = winning_cells(position, Mark::X);
    bool wins = !blocks.empty() && winning_cells(position, Mark::O).empty();
    if (wins) {
      position.play(blocks.front());
      wins = wins_by_fours(position, zone);
      position.undo();
    }
    position.undo();
    if (wins) return true;
  }
  return false;
}

TEST(Vcf, NoMarkOutsideTheZoneStopsTheWin) {
  Random random(soak_seed());
  const Shape shape = shape_of("9x8/5");
  LineBoard line_board(shape);
  for (int long_wins = 0; long_wins < 12;) {
    Position position = crowded_position(shape, 8, 30, random);
    line_board.set_up(position.board());
    Budget budget = Budget::unlimited();
    if (line_board.gaps(Mark::X, 1).any()) continue;
    const auto win = find_vcf(line_board, Mark::X, NodeSlice(budget));
    if (!win || budget.nodes() == 0) continue;
    ++long_wins;
    position.play(pass);
    for (const int cell : line_board.empty() - win->zone) {
      position.play(shape.cell_at(cell));
      ASSERT_TRUE(wins_by_fours(position, win->zone)) << to_string(position);
      position.undo();
    }
  }
}

/// Plays the solver's moves for X against every possible reply, and checks the result by the rules.
/// It relies on none of the solver's cut-offs, and works on boards far too large for minimax.
class WinChecker {
 public:
  /// Nothing if the proof is too large to walk.
  std::optional<bool> check(Position position) {
    steps_left_ = 400;
    const bool wins = x_wins(position);
    return steps_left_ < 0 ? std::nullopt : std::optional(wins);
  }

 private:
  bool x_wins(Position& position) {
    if (position.is_finished()) return false;
    if (!winning_cells(position, Mark::X).empty()) return true;
    if (--steps_left_ < 0) return false;
    Budget budget = Budget::unlimited();
    const auto move = solver_.winning_move(position, budget);
    if (!move) return false;
    position.play(move);
    bool wins = !position.is_finished() && winning_cells(position, Mark::O).empty();
    std::vector<Cell> replies = winning_cells(position, Mark::X);
    if (replies.empty()) replies = position.board().empty_cells();
    for (std::size_t index = 0; wins && index < replies.size(); ++index) {
      position.play(replies[index]);
      wins = x_wins(position);
      position.undo();
    }
    position.undo();
    return wins;
  }

  Solver solver_;
  int steps_left_ = 0;
};

TEST(ProofSearch, AWinByThreesBeatsEveryDefenceAndCounterThreat) {
  Random random(soak_seed());
  for (const char* board : {"7x7/4", "9x9/5", "12x10/5", "10x10/6"}) {
    const Shape shape = shape_of(board);
    const int side = shape.line_length() + 3;
    LineBoard line_board(shape);
    Solver solver;
    WinChecker checker;
    for (int checked = 0; checked < 3;) {
      const Position position = crowded_position(shape, side, side * side / 3, random);
      line_board.set_up(position.board());
      Budget budget = Budget::of_nodes(300);
      if (line_board.gaps(Mark::X, 1).any() || find_vcf(line_board, Mark::X, NodeSlice(budget)) ||
          !solver.winning_move(position, budget)) {
        continue;
      }
      const auto wins = checker.check(position);
      ASSERT_NE(wins, false) << to_string(position);
      if (wins) ++checked;
    }
  }
}

TEST(ProofTable, ForgetsWhenFullButNeverConfusesTwoKeys) {
  ProofTable<int> table(2, 4000);
  const auto key_of = [](int number) { return std::array<Bits, 2>{7, static_cast<Bits>(number)}; };
  constexpr int keys = 100'000;
  table.store(key_of(0), 0, 1'000'000);
  for (int number = 1; number < keys; ++number) table.store(key_of(number), number, 1);
  int kept = 0;
  for (int number = 0; number < keys; ++number) {
    const int* entry = table.find(key_of(number));
    if (entry == nullptr) continue;
    ++kept;
    ASSERT_EQ(*entry, number);
  }
  EXPECT_NE(table.find(key_of(0)), nullptr) << "the dearest entry";
  EXPECT_GT(kept, 100);
  EXPECT_LT(kept, 4000 / 16);
}

}  // namespace
}  // namespace ttt::solver
