#pragma once

// The header of tictactoe::core: rules, notation, match, engine, solver and coach. Whatever it
// includes is installed, and so is promised to every later release. docs/library.md describes it.

#include "coach/hint.hpp"
#include "engine/roboto.hpp"
#include "engine/solver/solver.hpp"
#include "match/pending.hpp"
#include "match/step.hpp"
#include "match/view.hpp"
#include "rules/notation.hpp"
