#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"
#include "engine/search/square.hpp"

namespace ttt::search {

/// Whether a stored score is an upper bound on the true one (fail low), a lower bound (fail high)
/// or exact.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// The result of searching a node, as the table stores it. `move` is the best move, if one beat
/// alpha.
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

/// A hash table of search results, in buckets of two entries. An entry keeps only 32 bits of its
/// key, so about one probe in billions returns another position's result. That is acceptable for
/// choosing a move but not for a proof, which is why the solver has its own ProofTable.
class TranspositionTable {
 public:
  /// Uses at most `memory_bytes`, but always has at least 16 entries.
  explicit TranspositionTable(std::size_t memory_bytes);

  /// Starts a new generation. Entries of older generations are replaced sooner.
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

  /// The first of the two entries in the key's bucket.
  std::size_t first_slot(std::uint64_t key) const {
    return static_cast<std::size_t>(key & (entries_.size() - 2));
  }

  std::vector<Entry> entries_;
  std::uint8_t generation_ = 0;
};

}  // namespace ttt::search
