#pragma once

// How the coach splits a budget between proofs and the playing engine's estimates.

#include <utility>

#include "engine/budget.hpp"
#include "rules/position.hpp"

namespace ttt::coach {

/// The percentage of a budget that the solver gets. It is lower on a large board, where the solver
/// finds a win either quickly or not at all.
int percent_for_proofs(Shape shape);

/// Counts the work of handing `position` to a search, which the searches do not count themselves.
/// Without it, many short searches of a full board would take far longer than their nodes suggest.
/// Returns false if the budget is spent.
bool pay_for_set_up(const Position& position, Budget& budget);

/// Runs `work(Budget&)` on `budget`. On 3x3 it ignores the limit: those games are small, and
/// their answers must not depend on the device's speed.
template <class Work>
auto run_with_budget(Budget& budget, Shape shape, Work&& work) {
  if (shape == Shape::classic()) return budget.overdraw(std::forward<Work>(work));
  return std::forward<Work>(work)(budget);
}

}  // namespace ttt::coach
