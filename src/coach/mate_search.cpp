#include "coach/mate_search.hpp"

#include <algorithm>

namespace ttt::coach {

using solver::CellSet;

namespace {

constexpr std::size_t table_bytes = std::size_t{2} << 20;

}  // namespace

MateSearch::MateSearch(Shape shape)
    : board_(shape), table_(static_cast<int>(board_.marks().size()), table_bytes) {}

std::optional<bool> MateSearch::wins_within(const Position& position, Mark attacker, int marks,
                                            Budget& budget) {
  if (position.is_finished()) return position.winner() == attacker;
  if (marks == 0) return false;
  if (attacker != attacker_) table_.clear();
  attacker_ = attacker;
  board_.set_up(position.board());
  const bool wins = position.to_move() == attacker ? find_win(marks, budget).has_value()
                                                   : wins_against_all(marks, budget);
  if (!wins && budget.is_spent()) return std::nullopt;
  return wins;
}

std::optional<int> MateSearch::threats_to_win(const Position& position, int max_threats) {
  board_.set_up(position.board());
  for (int threats = 1; threats <= max_threats; ++threats) {
    if (forks_by_threats(position.to_move(), threats)) return threats;
  }
  return std::nullopt;
}

std::optional<int> MateSearch::find_win(int marks, Budget& budget) {
  if (const CellSet wins = board_.gaps(attacker_, 1); wins.any()) return wins.first();
  if (marks == 1 || !budget.spend()) return std::nullopt;
  // A win in two is a fork, which is quicker to find than to look up in the table.
  if (marks == 2) return search_moves(marks, budget);

  const Bounds* known = table_.find(board_.marks());
  Bounds bounds = known != nullptr ? *known : Bounds{};
  if (marks >= bounds.enough) return bounds.move;
  if (marks <= bounds.too_few) return std::nullopt;

  const std::uint64_t start = budget.nodes();
  // A shorter win is far cheaper to find, and most replies to a threat allow one.
  std::optional<int> move = find_win(marks - 1, budget);
  if (move) return move;
  move = search_moves(marks, budget);
  if (move) {
    bounds.enough = static_cast<std::uint8_t>(marks);
    bounds.move = static_cast<std::int16_t>(*move);
  } else if (!budget.is_spent()) {
    bounds.too_few = static_cast<std::uint8_t>(marks);
  }
  table_.store(board_.marks(), bounds, budget.nodes() - start);
  return move;
}

std::optional<int> MateSearch::search_moves(int marks, Budget& budget) {
  const CellSet blocks = board_.gaps(other(attacker_), 1);
  if (blocks.has_several()) return std::nullopt;
  if (marks == 2) {
    for (const int cell : blocks.any() ? blocks : board_.gaps(attacker_, 2)) {
      if (board_.gaps_beside(cell, attacker_, 2).has_several()) return cell;
    }
    return std::nullopt;
  }
  // A move on no line that either side can fill in time is no better than a pass.
  const CellSet cells =
      blocks.any() ? blocks
                   : gaps_within(attacker_, marks) | gaps_within(other(attacker_), marks - 1);
  for (const int cell : ordered_moves(cells)) {
    board_.play(cell, attacker_);
    const bool wins = wins_against_all(marks - 1, budget);
    board_.undo(cell);
    if (wins) return cell;
    if (budget.is_spent()) break;
  }
  return std::nullopt;
}

bool MateSearch::wins_against_all(int marks, Budget& budget) {
  const Mark defender = other(attacker_);
  if (board_.gaps(defender, 1).any()) return false;
  const CellSet threats = board_.gaps(attacker_, 1);
  if (threats.has_several()) return true;
  if (threats.any()) return wins_against(threats.first(), marks, budget);

  // Null move test: an extra mark never hurts its owner, so if a pass defends, every move does.
  const std::optional<int> intended = find_win(marks, budget);
  if (!intended || !wins_against(*intended, marks, budget)) return false;
  CellSet cells = gaps_within(attacker_, marks) | gaps_within(defender, marks);
  cells.remove(*intended);
  return std::ranges::all_of(ordered_moves(cells),
                             [&](int cell) { return wins_against(cell, marks, budget); });
}

bool MateSearch::wins_against(int defence, int marks, Budget& budget) {
  board_.play(defence, other(attacker_));
  const bool wins = find_win(marks, budget).has_value();
  board_.undo(defence);
  return wins;
}

bool MateSearch::forks_by_threats(Mark mark, int threats) {
  return std::ranges::any_of(ordered_moves(board_.gaps(mark, 2)), [&](int cell) {
    const CellSet blocks = board_.gaps_beside(cell, mark, 2);
    if (blocks.has_several() || threats == 1) return blocks.has_several();
    board_.play(cell, mark);
    board_.play(blocks.first(), other(mark));
    const bool forks = !board_.gaps(other(mark), 1).any() && forks_by_threats(mark, threats - 1);
    board_.undo(blocks.first());
    board_.undo(cell);
    return forks;
  });
}

CellSet MateSearch::gaps_within(Mark mark, int marks) const {
  CellSet cells;
  for (int missing = std::min(marks, board_.shape().line_length()); missing > 1; --missing) {
    cells |= board_.gaps(mark, missing);
  }
  return cells;
}

/// The cells on the fullest lines first.
std::vector<int> MateSearch::ordered_moves(const CellSet& cells) const {
  std::vector<int> keys;
  keys.reserve(cells.size());
  for (const int cell : cells) {
    int weight = 0;
    for (const Mark mark : {Mark::X, Mark::O}) {
      weight += 4 * board_.lines_through(cell, mark, 2) + board_.lines_through(cell, mark, 3);
    }
    constexpr int heaviest = 1024;
    keys.push_back((heaviest - weight) * Shape::max_cells + cell);
  }
  std::ranges::sort(keys);
  for (int& key : keys) key %= Shape::max_cells;
  return keys;
}

}  // namespace ttt::coach
