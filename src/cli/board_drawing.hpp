#pragma once

#include <cstdint>
#include <string>

#include "rules/position.hpp"

namespace ttt {

enum class ColourMode : std::uint8_t { Plain, Colour };

/// Colour only on a terminal, and not if NO_COLOR is set.
ColourMode colour_mode_of_standard_output();

/// The board with its letters and numbers, in at most 80 columns. The latest move stands in round
/// brackets and a winning row in square ones, so that colour is never needed.
std::string draw_board(const Position& position, ColourMode colour_mode);

}  // namespace ttt
