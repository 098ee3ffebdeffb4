#pragma once

// How the coach divides its time between proof and opinion, and what it makes of an opinion.

#include <cstdint>
#include <utility>

#include "engine/roboto.hpp"

namespace ttt::coach {

/// What the playing engine thinks of a side's chances, where nothing is proved.
enum class Guess : std::uint8_t { Bad, Even, Good };

Guess guess_of(search::Score score);

/// The playing engine's move and score in an unfinished position, looking at most `plies` ahead.
search::Choice engine_estimate(const Position& position, Roboto& roboto, Budget& budget,
                               int plies = search::Style().max_plies);

/// The share of a budget that proofs get on this board. On a large one the solver finds a win
/// quickly or not at all.
int percent_for_proofs(Shape shape);

/// Runs `work(Budget&)` on `budget`, or with no limit if the board is the classic one: its few
/// thousand positions take no time, and its answers must not depend on the device.
template <class Work>
auto run_with_budget(Budget& budget, Shape shape, Work&& work) {
  if (shape == Shape::classic()) return budget.overdraw(std::forward<Work>(work));
  return std::forward<Work>(work)(budget);
}

}  // namespace ttt::coach
