#pragma once

#include <optional>
#include <span>

#include "engine/solver/bits.hpp"

namespace ttt::solver {

/// Looks for a pairing strategy: disjoint pairs of `empty` cells such that every line contains a
/// whole pair. A defender who answers each cell with its partner then blocks every line. Returns
/// the paired cells. The search is greedy and takes at most 64 lines, so it can miss a pairing.
std::optional<Bits> find_pairing(std::span<const Bits> lines, Bits empty);

}  // namespace ttt::solver
