#include "engine/classic.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <utility>

namespace ttt {
namespace {

/// A bitboard with one bit for each cell, so that each octal digit is a row:
///
///     a1 b1 c1      0 1 2
///     a2 b2 c2      3 4 5
///     a3 b3 c3      6 7 8
using Cells = unsigned;

constexpr Cells everywhere = 0777;
constexpr Cells centre = 0020;
constexpr Cells corners = 0505;
constexpr std::array<Cells, 8> rows{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Cells first_of(Cells cells) { return cells & (0U - cells); }

/// A position as the side to move sees it.
struct Grid {
  Cells mine = 0;
  Cells theirs = 0;

  Cells empty() const { return everywhere & ~(mine | theirs); }
  Grid swapped() const { return {theirs, mine}; }
  Grid after(Cells move) const { return {theirs, mine | move}; }

  Cells winning_cells() const {
    Cells cells = 0;
    for (const Cells row : rows) {
      if (std::has_single_bit(row & ~mine)) cells |= row & empty();
    }
    return cells;
  }

  /// The moves that Master weighs. Against two threats every move loses as soon, but a player who
  /// blocks neither seems to have given up.
  Cells sensible_moves() const {
    const Cells blocks = swapped().winning_cells();
    return blocks != 0 && winning_cells() == 0 ? blocks : empty();
  }

  Cells forking_cells() const {
    Cells cells = 0;
    for (Cells rest = empty(); rest != 0; rest &= rest - 1) {
      const Grid next = after(first_of(rest)).swapped();
      if (std::popcount(next.winning_cells()) >= 2) cells |= first_of(rest);
    }
    return cells;
  }
};

/// The value of a move or position to Master. Greater is better, and `chance` breaks ties.
struct MoveValue {
  /// 9!, so that averaging over the replies at every ply stays exact.
  static constexpr std::int32_t certain = 362'880;

  /// The minimax score: positive for a win, and further from zero the sooner the game ends.
  std::int32_t score = 0;
  /// The probability of beating a random player, out of `certain`.
  std::int32_t chance = 0;

  friend auto operator<=>(const MoveValue&, const MoveValue&) = default;
};

/// Memoised minimax and expectimax in one pass over the rest of the game.
class MasterSearch {
 public:
  explicit MasterSearch(Grid start) : start_(start), memo_(index_of({0, everywhere}) + 1) {}

  /// The best cells, and which of Master's rules singles them out.
  std::pair<Rule, Cells> decide() {
    const MoveValue best = on_own_turn(start_);
    Cells safest = 0;
    Cells cells = 0;
    for (Cells rest = start_.sensible_moves(); rest != 0; rest &= rest - 1) {
      const MoveValue value = of_move(start_, first_of(rest));
      if (value.score == best.score) safest |= first_of(rest);
      if (value == best) cells |= first_of(rest);
    }
    if (best.score > 0) return {Rule::FastestWin, cells};
    return {cells == safest ? Rule::NeverLose : Rule::Trap, cells};
  }

 private:
  /// The index into `memo_`: the cells that were empty at the start, as a number in base three.
  Cells index_of(Grid grid) const {
    Cells index = 0;
    for (Cells rest = start_.empty(); rest != 0; rest &= rest - 1) {
      const int cell = std::countr_zero(rest);
      index = index * 3 + (grid.mine >> cell & 1) + 2 * (grid.theirs >> cell & 1);
    }
    return index;
  }

  MoveValue on_own_turn(Grid grid) {
    if (grid.empty() == 0) return {};
    std::optional<MoveValue>& best = memo_[index_of(grid)];
    if (best) return *best;
    for (Cells rest = grid.sensible_moves(); rest != 0; rest &= rest - 1) {
      const MoveValue value = of_move(grid, first_of(rest));
      if (!best || value > *best) best = value;
    }
    return *best;
  }

  MoveValue of_move(Grid grid, Cells move) {
    if ((grid.winning_cells() & move) != 0)
      return {std::popcount(grid.empty()), MoveValue::certain};
    return on_their_turn(grid.after(move));
  }

  MoveValue on_their_turn(Grid grid) {
    const int replies = std::popcount(grid.empty());
    if (replies == 0) return {};
    const Cells winning = grid.winning_cells();
    MoveValue sum{replies, 0};
    for (Cells rest = grid.empty(); rest != 0; rest &= rest - 1) {
      const Cells reply = first_of(rest);
      const MoveValue next =
          (winning & reply) != 0 ? MoveValue{-replies, 0} : on_own_turn(grid.after(reply));
      sum = {std::min(sum.score, next.score), sum.chance + next.chance};
    }
    return {sum.score, sum.chance / replies};
  }

  Grid start_;
  std::vector<std::optional<MoveValue>> memo_;
};

Cells offered_by(Rule rule, Grid grid, bool notices_threats) {
  const Cells empty = grid.empty();
  const Cells blocks = grid.swapped().winning_cells();
  switch (rule) {
    case Rule::Win: return grid.winning_cells();
    case Rule::SometimesBlock: return blocks == 0 || notices_threats ? blocks : empty & ~blocks;
    case Rule::Block: return blocks;
    case Rule::Fork: return grid.forking_cells();
    case Rule::Centre: return empty & centre;
    case Rule::Corner: return empty & corners;
    default: return empty;
  }
}

std::pair<Rule, Cells> decide(Grid grid, Level level, Random& random) {
  if (level == Level::Master) return MasterSearch(grid).decide();
  const bool notices_threats = level == Level::Easy && random.coin();
  const auto offer = [&](Rule rule) { return offered_by(rule, grid, notices_threats); };
  const Rule rule = *std::ranges::find_if(rules_of(level), offer);
  return {rule, offer(rule)};
}

}  // namespace

std::span<const Rule> rules_of(Level level) {
  using enum Rule;
  static constexpr std::array beginner{Any};
  static constexpr std::array easy{Win, SometimesBlock, Any};
  static constexpr std::array medium{Win, Block, Any};
  static constexpr std::array hard{Win, Block, Fork, Centre, Corner, Edge};
  static constexpr std::array master{FastestWin, NeverLose, Trap};
  switch (level) {
    case Level::Beginner: return beginner;
    case Level::Easy: return easy;
    case Level::Medium: return medium;
    case Level::Hard: return hard;
    case Level::Master: break;
  }
  return master;
}

RuleChoice classic_choice(const Position& position, Level level, Random& random) {
  constexpr Shape shape = Shape::classic();
  assert(position.rules().is_classic() && !position.is_finished());
  Grid grid;
  for (const Cell cell : shape.cells()) {
    if (const auto mark = position.board().at(cell)) {
      (mark == position.to_move() ? grid.mine : grid.theirs) |= 1U << shape.index_of(cell);
    }
  }
  const auto [rule, cells] = decide(grid, level, random);
  RuleChoice choice{rule, {}};
  for (Cells rest = cells; rest != 0; rest &= rest - 1) {
    choice.cells.push_back(shape.cell_at(std::countr_zero(rest)));
  }
  return choice;
}

}  // namespace ttt
