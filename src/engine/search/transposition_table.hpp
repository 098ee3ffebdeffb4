#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"
#include "engine/search/square.hpp"

namespace ttt::search {

/// How a score found by alpha-beta relates to the true one.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What a search found out about a position.
struct NodeResult {
  Score score = 0;
  Bound bound = Bound::None;
  Depth depth = 0;
  Square move = no_square;

  bool is_at_least(Score value) const { return bound >= Bound::Lower && score >= value; }
  bool is_at_most(Score value) const {
    return (bound == Bound::Upper || bound == Bound::Exact) && score <= value;
  }
};

/// The transposition table. It tells positions apart by part of their keys, so once in billions of
/// probes it answers for the wrong one: fine for choosing a move, and no use for a proof.
class TranspositionTable {
 public:
  /// Takes no more than `memory_bytes`, but always has room for a few findings.
  explicit TranspositionTable(std::size_t memory_bytes);

  /// Marks everything stored so far as the first to be replaced.
  void new_search() { ++generation_; }

  /// Starts to fetch from memory what a probe will soon need.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&entries_[first_slot(key)]); }

  /// `ply` is the position's distance from the root. The bound is None if nothing is known.
  NodeResult probe(std::uint64_t key, int ply) const;
  void store(std::uint64_t key, int ply, const NodeResult& result);

 private:
  struct Entry {
    std::uint32_t check = 0;
    std::int16_t score = 0;
    std::int16_t depth = 0;
    Square move = 0;
    Bound bound = Bound::None;
    std::uint8_t generation = 0;
  };

  /// A position may use this entry or the next.
  std::size_t first_slot(std::uint64_t key) const {
    return static_cast<std::size_t>(key & (entries_.size() - 2));
  }

  std::vector<Entry> entries_;
  std::uint8_t generation_ = 0;
};

}  // namespace ttt::search
