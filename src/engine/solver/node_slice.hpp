#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/budget.hpp"

namespace ttt::solver {

/// A turn at a budget, so that provers can alternate without one of them using it all.
class NodeSlice {
 public:
  explicit NodeSlice(Budget& budget) : budget_(&budget) {}

  /// A turn within this one, of at most so many more nodes.
  NodeSlice at_most(std::uint64_t nodes) const {
    NodeSlice part = *this;
    part.last_node_ = std::min(last_node_, budget_->nodes() + nodes);
    return part;
  }

  /// Counts one node, and says whether the search may go on.
  bool spend() const { return !is_spent() && budget_->spend(); }
  bool is_spent() const { return budget_->is_spent() || budget_->nodes() >= last_node_; }
  std::uint64_t nodes() const { return budget_->nodes(); }

 private:
  Budget* budget_;
  std::uint64_t last_node_ = std::numeric_limits<std::uint64_t>::max();
};

}  // namespace ttt::solver
