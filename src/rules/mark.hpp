#pragma once

#include <cstdint>

namespace ttt {

enum class Mark : std::uint8_t { X, O };

constexpr Mark other(Mark mark) { return mark == Mark::X ? Mark::O : Mark::X; }

}  // namespace ttt
