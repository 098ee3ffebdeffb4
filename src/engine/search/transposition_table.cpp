#include "engine/search/transposition_table.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace ttt::search {
namespace {

std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

/// Makes a win or a loss `plies` nearer. The table stores its distance from the position itself,
/// while the search measures it from the root.
Score shift_win_distance(Score score, int plies) {
  if (is_win(score)) return score + plies;
  return is_loss(score) ? score - plies : score;
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t memory_bytes)
    : entries_(std::bit_floor(std::max<std::size_t>(memory_bytes / sizeof(Entry), 16))) {}

NodeResult TranspositionTable::probe(std::uint64_t key, int ply) const {
  const std::size_t first = first_slot(key);
  for (const std::size_t slot : {first, first + 1}) {
    const Entry& entry = entries_[slot];
    if (entry.check == check_of(key) && entry.bound != Bound::None) {
      return {shift_win_distance(entry.score, -ply), entry.bound, entry.depth, entry.move};
    }
  }
  return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, const NodeResult& result) {
  const std::uint32_t check = check_of(key);
  // Replaces the same position, else the shallower entry. Each search since it was stored takes
  // some plies off an entry, so that deep results outlast the next move but not the game.
  const auto keep_priority = [&](const Entry& entry) {
    if (entry.check == check) return std::numeric_limits<int>::min();
    return entry.depth - static_cast<std::uint8_t>(generation_ - entry.generation) * 2 * one_ply;
  };
  Entry& first = entries_[first_slot(key)];
  Entry& second = entries_[first_slot(key) + 1];
  Entry& entry = keep_priority(first) <= keep_priority(second) ? first : second;

  const bool keeps_move = entry.check == check && result.move == no_square;
  entry = {check,
           static_cast<std::int16_t>(shift_win_distance(result.score, ply)),
           static_cast<std::int16_t>(result.depth),
           keeps_move ? entry.move : result.move,
           result.bound,
           generation_};
}

}  // namespace ttt::search
