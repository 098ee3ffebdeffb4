#pragma once

#include <cstdint>
#include <string>

#include "rules/position.hpp"

namespace ttt {

enum class Ink : std::uint8_t { Plain, Colour };

/// Colour only on a terminal, and not if NO_COLOR is set.
Ink ink_of_standard_output();

/// The board with its letters and numbers, in at most 80 columns. The latest move stands in round
/// brackets and a winning row in square ones, so that colour is never needed.
std::string draw_board(const Position& position, Ink ink);

}  // namespace ttt
