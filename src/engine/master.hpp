#pragma once

#include "engine/budget.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"

namespace ttt {

/// Master's move on any board but the classic one. The engine says what it would like to play, and
/// the solver has the last word wherever it can prove a win or a draw. Where
/// `master_is_unbeatable`, the solver finishes even if that overdraws the budget.
Cell master_move(const Position& position, search::Engine& engine, Solver& solver, Random& random,
                 Budget& budget);

}  // namespace ttt
