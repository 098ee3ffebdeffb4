#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/solver/bits.hpp"

namespace ttt::solver {

/// A transposition table for proofs. It stores and compares whole keys, so an entry can be evicted
/// but never returned for the wrong position. It is four-way set associative, starts empty and
/// grows as it fills. A full bucket evicts the entry that took the least work.
template <class Entry>
class ProofTable {
 public:
  using Key = std::span<const Bits>;

  ProofTable(int key_words, std::size_t memory_bytes)
      : key_words_(key_words),
        // An eighth is reserved for the smaller tables that this one outgrows, because WebAssembly
        // never returns memory.
        max_buckets_(memory_bytes / 8 * 7 / (ways * (sizeof(Slot) + key_words * sizeof(Bits)))) {}

  /// Null if the key is absent. The pointer is valid until the next `store`.
  const Entry* find(Key key) const {
    if (slots_.empty()) return nullptr;
    const std::uint64_t hash = hash_of(key);
    const std::size_t first = bucket_of(hash);
    for (std::size_t slot = first; slot < first + ways; ++slot) {
      if (matches(slot, hash, key)) return &slots_[slot].entry;
    }
    return nullptr;
  }

  /// `work` is the number of nodes that the entry took.
  void store(Key key, const Entry& entry, std::uint64_t work) {
    if (used_ * 2 >= slots_.size() && growths_left_ > 0) grow();
    place(key, entry, static_cast<std::uint8_t>(std::bit_width(work) + 1));
  }

  void clear() {
    slots_ = std::vector<Slot>();
    keys_ = std::vector<Bits>();
    used_ = 0;
    growths_left_ = growths;
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr int growths = 4;
  /// Each growth is eightfold.
  static constexpr int growth_bits = 3;

  struct Slot {
    Entry entry{};
    /// Part of the hash, so that most misses need no key comparison.
    std::uint16_t tag = 0;
    /// The logarithm of the work; 0 in a free slot.
    std::uint8_t log_work = 0;
  };

  static std::uint64_t hash_of(Key key) {
    std::uint64_t hash = 0;
    for (const Bits word : key) {
      hash = (hash ^ word) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    }
    return hash * 0xbf58476d1ce4e5b9;
  }
  static std::uint16_t tag_of(std::uint64_t hash) { return static_cast<std::uint16_t>(hash >> 16); }

  std::size_t bucket_of(std::uint64_t hash) const {
    return static_cast<std::size_t>((hash >> 32) * (slots_.size() / ways) >> 32) * ways;
  }

  bool matches(std::size_t slot, std::uint64_t hash, Key key) const {
    return slots_[slot].tag == tag_of(hash) && slots_[slot].log_work != 0 &&
           std::equal(key.begin(), key.end(), &keys_[slot * key_words_]);
  }

  void place(Key key, const Entry& entry, std::uint8_t log_work) {
    const std::uint64_t hash = hash_of(key);
    const std::size_t first = bucket_of(hash);
    std::size_t chosen = first;
    for (std::size_t slot = first; slot < first + ways; ++slot) {
      if (matches(slot, hash, key)) {
        slots_[slot] = {entry, tag_of(hash), std::max(log_work, slots_[slot].log_work)};
        return;
      }
      if (slots_[slot].log_work < slots_[chosen].log_work) chosen = slot;
    }
    if (slots_[chosen].log_work == 0) ++used_;
    slots_[chosen] = {entry, tag_of(hash), log_work};
    std::ranges::copy(key, &keys_[chosen * key_words_]);
  }

  void grow() {
    --growths_left_;
    const std::size_t size =
        std::max<std::size_t>(max_buckets_ >> (growth_bits * growths_left_), 1) * ways;
    const auto old_slots = std::exchange(slots_, std::vector<Slot>(size));
    const auto old_keys = std::exchange(keys_, std::vector<Bits>(size * key_words_));
    used_ = 0;
    for (std::size_t slot = 0; slot < old_slots.size(); ++slot) {
      if (old_slots[slot].log_work == 0) continue;
      place({&old_keys[slot * key_words_], key_words_}, old_slots[slot].entry,
            old_slots[slot].log_work);
    }
  }

  std::size_t key_words_;
  std::size_t max_buckets_;
  std::size_t used_ = 0;
  int growths_left_ = growths;
  std::vector<Slot> slots_;
  std::vector<Bits> keys_;
};

}  // namespace ttt::solver
