#include "coach/race.hpp"

#include <algorithm>

namespace ttt::coach {

using solver::CellSet;

namespace {

constexpr std::size_t table_bytes = std::size_t{2} << 20;

}  // namespace

Race::Race(Shape shape)
    : field_(shape), table_(static_cast<int>(field_.marks().size()), table_bytes) {}

std::optional<bool> Race::wins_within(const Position& position, Mark runner, int marks,
                                      Budget& budget) {
  if (position.is_finished()) return position.winner() == runner;
  if (marks == 0) return false;
  if (runner != runner_) table_.clear();
  runner_ = runner;
  field_.set_up(position.board());
  const bool wins = position.to_move() == runner ? attack(marks, budget).has_value()
                                                 : survives_defence(marks, budget);
  if (!wins && budget.is_spent()) return std::nullopt;
  return wins;
}

std::optional<int> Race::threats_to_win(const Position& position, int most) {
  field_.set_up(position.board());
  for (int threats = 1; threats <= most; ++threats) {
    if (forks_by_threats(position.to_move(), threats)) return threats;
  }
  return std::nullopt;
}

std::optional<int> Race::attack(int marks, Budget& budget) {
  if (const CellSet wins = field_.gaps(runner_, 1); wins.any()) return wins.first();
  if (marks == 1 || !budget.spend()) return std::nullopt;
  // Looking for a fork is quicker than looking it up.
  if (marks == 2) return try_attacks(marks, budget);

  const Bounds* known = table_.find(field_.marks());
  Bounds bounds = known != nullptr ? *known : Bounds{};
  if (marks >= bounds.enough) return bounds.move;
  if (marks <= bounds.too_few) return std::nullopt;

  const std::uint64_t start = budget.nodes();
  // A shorter win is far cheaper to find, and most replies to a threat allow one.
  std::optional<int> move = attack(marks - 1, budget);
  if (move) return move;
  move = try_attacks(marks, budget);
  if (move) {
    bounds.enough = static_cast<std::uint8_t>(marks);
    bounds.move = static_cast<std::int16_t>(*move);
  } else if (!budget.is_spent()) {
    bounds.too_few = static_cast<std::uint8_t>(marks);
  }
  table_.store(field_.marks(), bounds, budget.nodes() - start);
  return move;
}

std::optional<int> Race::try_attacks(int marks, Budget& budget) {
  const CellSet blocks = field_.gaps(other(runner_), 1);
  if (blocks.has_several()) return std::nullopt;
  if (marks == 2) {
    for (const int cell : blocks.any() ? blocks : field_.gaps(runner_, 2)) {
      if (field_.gaps_beside(cell, runner_, 2).has_several()) return cell;
    }
    return std::nullopt;
  }
  // A move on no line that either side can fill in time is no better than a pass.
  const CellSet cells =
      blocks.any() ? blocks : gaps_within(runner_, marks) | gaps_within(other(runner_), marks - 1);
  for (const int cell : in_order(cells)) {
    field_.play(cell, runner_);
    const bool wins = survives_defence(marks - 1, budget);
    field_.undo(cell);
    if (wins) return cell;
    if (budget.is_spent()) break;
  }
  return std::nullopt;
}

bool Race::survives_defence(int marks, Budget& budget) {
  const Mark defender = other(runner_);
  if (field_.gaps(defender, 1).any()) return false;
  const CellSet threats = field_.gaps(runner_, 1);
  if (threats.has_several()) return true;
  if (threats.any()) return survives(threats.first(), marks, budget);

  // An extra mark never hurts, so if a pass would hold, so does any move.
  const std::optional<int> intended = attack(marks, budget);
  if (!intended || !survives(*intended, marks, budget)) return false;
  CellSet cells = gaps_within(runner_, marks) | gaps_within(defender, marks);
  cells.remove(*intended);
  return std::ranges::all_of(in_order(cells),
                             [&](int cell) { return survives(cell, marks, budget); });
}

bool Race::survives(int defence, int marks, Budget& budget) {
  field_.play(defence, other(runner_));
  const bool wins = attack(marks, budget).has_value();
  field_.undo(defence);
  return wins;
}

bool Race::forks_by_threats(Mark mark, int threats) {
  return std::ranges::any_of(in_order(field_.gaps(mark, 2)), [&](int cell) {
    const CellSet blocks = field_.gaps_beside(cell, mark, 2);
    if (blocks.has_several() || threats == 1) return blocks.has_several();
    field_.play(cell, mark);
    field_.play(blocks.first(), other(mark));
    const bool forks = !field_.gaps(other(mark), 1).any() && forks_by_threats(mark, threats - 1);
    field_.undo(blocks.first());
    field_.undo(cell);
    return forks;
  });
}

CellSet Race::gaps_within(Mark mark, int marks) const {
  CellSet cells;
  for (int missing = std::min(marks, field_.shape().line_length()); missing > 1; --missing) {
    cells |= field_.gaps(mark, missing);
  }
  return cells;
}

/// The cells on the fullest lines first.
std::vector<int> Race::in_order(const CellSet& cells) const {
  std::vector<int> keys;
  keys.reserve(cells.size());
  for (const int cell : cells) {
    int weight = 0;
    for (const Mark mark : {Mark::X, Mark::O}) {
      weight += 4 * field_.lines_through(cell, mark, 2) + field_.lines_through(cell, mark, 3);
    }
    constexpr int heaviest = 1024;
    keys.push_back((heaviest - weight) * Shape::max_cells + cell);
  }
  std::ranges::sort(keys);
  for (int& key : keys) key %= Shape::max_cells;
  return keys;
}

}  // namespace ttt::coach
