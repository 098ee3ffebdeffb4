#pragma once

#include <optional>
#include <span>

#include "engine/solver/bits.hpp"

namespace ttt::solver {

/// Looks for separate pairs of `empty` cells such that every line holds a whole pair. A defender
/// who answers each cell with its partner then gets a mark on every line. Gives the paired cells.
/// The search is greedy, so finding nothing proves nothing.
std::optional<Bits> find_pairing(std::span<const Bits> lines, Bits empty);

}  // namespace ttt::solver
