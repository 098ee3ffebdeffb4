#pragma once

#include <array>
#include <cstdint>

namespace ttt {

/// The eight ways to get three in a row on a 3x3 grid. Each cell is a bit, in reading order, so
/// that each octal digit is a row of the grid.
inline constexpr std::array<std::uint32_t, 8> row_masks{0007, 0070, 0700, 0111,
                                                        0222, 0444, 0421, 0124};

}  // namespace ttt
