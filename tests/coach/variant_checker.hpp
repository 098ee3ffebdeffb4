#pragma once

// Restates what the coach's sentences claim in Vanishing, Reverse and Ultimate. It knows the games
// only through the naive referee.

#include <optional>

#include "coach/hint.hpp"

namespace ttt::checker {

Position with_move(Position position, Cell cell);

/// Whether the side to move has a move that wins the game.
bool can_win_at_once(const Position& position);

/// Plain minimax to the end of the game. Nothing if that would take over 20,000 positions.
std::optional<Value> naive_value(const Position& position);

/// Whether the hint's words and drawing are true, given that its value is.
bool is_true_of(const Position& position, const coach::Hint& hint);

}  // namespace ttt::checker
