#pragma once

#include "engine/budget.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"

namespace ttt {

/// Master's move on any board but the classic one. A short search proposes a move, and the solver
/// overrides it where it proves that another move is needed to win or draw. If nothing is proved,
/// the search gets the rest of the budget. Where `master_is_unbeatable`, the solver runs to the end
/// even if that exceeds the budget.
Cell master_move(const Position& position, search::Engine& engine, Solver& solver, Random& random,
                 Budget& budget);

}  // namespace ttt
