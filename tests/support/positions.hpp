#pragma once

// Positions for tests, and an independent check of who has won.

#include <optional>
#include <ostream>
#include <string_view>
#include <vector>

#include "rules/notation.hpp"

namespace ttt {

/// These throw on bad notation, which fails the test that wrote it.
Position position_of(std::string_view text);
Shape shape_of(std::string_view text);
Cell cell_of(std::string_view text);

/// Every board that the rules allow.
std::vector<Shape> all_shapes();

/// Scans all eight directions from every cell, sharing no code with the rules.
std::optional<Mark> naive_winner(const Board& board);

void PrintTo(Cell cell, std::ostream* out);
void PrintTo(Shape shape, std::ostream* out);
void PrintTo(const Position& position, std::ostream* out);

}  // namespace ttt
