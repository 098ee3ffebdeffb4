#pragma once

// The coach's fallback where the solver proves nothing: the playing engine's estimate. Also how a
// budget is split between the two.

#include <utility>

#include "engine/roboto.hpp"

namespace ttt::coach {

/// The playing engine's move and score in an unfinished position, looking at most `plies` ahead.
search::Choice engine_estimate(const Position& position, Roboto& roboto, Budget& budget,
                               int plies = search::Style().max_plies);

/// The percentage of a budget that the solver gets. It is lower on a large board, where the solver
/// finds a win either quickly or not at all.
int percent_for_proofs(Shape shape);

/// Counts the work of handing `position` to a search, which the searches do not count themselves.
/// Without it, many short searches of a full board would take far longer than their nodes suggest.
/// Returns false if the budget is spent.
bool pay_for_set_up(const Position& position, Budget& budget);

/// Runs `work(Budget&)` on `budget`. On the classic board it ignores the limit: that board has only
/// a few thousand positions, and its answers must not depend on the device's speed.
template <class Work>
auto run_with_budget(Budget& budget, Shape shape, Work&& work) {
  if (shape == Shape::classic()) return budget.overdraw(std::forward<Work>(work));
  return std::forward<Work>(work)(budget);
}

}  // namespace ttt::coach
