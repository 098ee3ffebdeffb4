#pragma once

#include <cstdint>

#include "engine/search/engine.hpp"
#include "rules/random.hpp"
#include "tune/game_record.hpp"

namespace ttt::tune {

/// Plays one game of 15x15 five in a row from a random, fairly even opening.
GameRecord play_game(std::uint64_t nodes_per_move, search::Engine& engine, Random& random);

}  // namespace ttt::tune
