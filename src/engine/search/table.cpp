#include "engine/search/table.hpp"

#include <algorithm>
#include <bit>

namespace ttt::search {
namespace {

std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

/// The table counts the plies to a win from the position itself, and a search from its root.
Score brought_nearer(Score score, int plies) {
  if (is_win(score)) return score + plies;
  return is_loss(score) ? score - plies : score;
}

}  // namespace

Table::Table(std::size_t memory_bytes)
    : entries_(std::bit_floor(std::max<std::size_t>(memory_bytes / sizeof(Entry), 16))) {}

Finding Table::probe(std::uint64_t key, int ply) const {
  const std::size_t first = first_slot(key);
  for (const std::size_t slot : {first, first + 1}) {
    const Entry& entry = entries_[slot];
    if (entry.check == check_of(key) && entry.bound != Bound::None) {
      return {brought_nearer(entry.score, -ply), entry.bound, entry.depth, entry.move};
    }
  }
  return {};
}

void Table::store(std::uint64_t key, int ply, const Finding& finding) {
  const std::uint32_t check = check_of(key);
  const auto claim = [&](const Entry& entry) {
    if (entry.check == check) return -2;
    return entry.generation == generation_ ? int{entry.depth} : -1;
  };
  Entry& first = entries_[first_slot(key)];
  Entry& second = entries_[first_slot(key) + 1];
  Entry& entry = claim(first) <= claim(second) ? first : second;

  const bool keeps_move = entry.check == check && finding.move == no_spot;
  entry = {check,
           static_cast<std::int16_t>(brought_nearer(finding.score, ply)),
           static_cast<std::int16_t>(finding.depth),
           keeps_move ? entry.move : finding.move,
           finding.bound,
           generation_};
}

}  // namespace ttt::search
