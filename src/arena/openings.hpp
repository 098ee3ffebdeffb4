#pragma once

#include <string>
#include <vector>

#include "rules/position.hpp"
#include "rules/random.hpp"

namespace ttt {

/// Every position in a file. Throws Failure if there is none, or if one is invalid or finished.
std::vector<Position> read_openings(const std::string& path);

/// Up to `moves` random moves near the centre. No move finishes the game, so there may be fewer.
Position random_opening(Shape shape, int moves, Random& random);

}  // namespace ttt
