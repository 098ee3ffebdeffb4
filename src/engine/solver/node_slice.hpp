#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/budget.hpp"

namespace ttt::solver {

/// A view of a Budget that also stops at a node count, like a time slice. Provers alternate by
/// slices, so that none of them uses the whole budget. Pass it by value.
class NodeSlice {
 public:
  explicit NodeSlice(Budget& budget) : budget_(&budget) {}

  /// A slice of this one that ends after at most `nodes` more nodes.
  NodeSlice at_most(std::uint64_t nodes) const {
    NodeSlice part = *this;
    part.last_node_ = std::min(last_node_, budget_->nodes() + nodes);
    return part;
  }

  /// Counts one node. Returns false if the slice or the budget is spent.
  bool spend() const { return !is_spent() && budget_->spend(); }
  bool is_spent() const { return budget_->is_spent() || budget_->nodes() >= last_node_; }
  std::uint64_t nodes() const { return budget_->nodes(); }

 private:
  Budget* budget_;
  std::uint64_t last_node_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace ttt::solver
