#pragma once

// The lessons of Vanishing, Reverse and Ultimate. Each puzzle takes one move. lessons.hpp,
// puzzles.hpp and attempt.hpp hand these games over to the functions here.

#include <optional>
#include <vector>

#include "coach/attempt.hpp"

namespace ttt::coach {

Variant variant_of(Lesson lesson);

/// A position from a random game in which exactly the advised cells are right, and the rule of the
/// game makes another cell tempting and wrong.
Position find_variant_puzzle(Variant variant, Random& random);

std::optional<Puzzle> variant_puzzle_at(const Position& position);
std::vector<Cell> variant_advised_cells(const Position& position);
Attempt variant_attempt(const Puzzle& puzzle, Cell answer);

}  // namespace ttt::coach
