#pragma once

#include <cstdint>

#include "engine/search/engine.hpp"
#include "rules/random.hpp"
#include "tune/game_record.hpp"

namespace ttt::tune {

/// Plays one game from a random, fairly even opening. The board is at least 6x6.
GameRecord play_game(Shape shape, std::uint64_t nodes_per_move, search::Engine& engine,
                     Random& random);

}  // namespace ttt::tune
