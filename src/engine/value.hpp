#pragma once

#include <cstdint>
#include <string_view>

#include "rules/shape.hpp"

namespace ttt {

/// The outcome of perfect play, for the side to move.
enum class Value : std::uint8_t { Loss, Draw, Win, Unknown };

/// "loss", "draw", "win" or "unknown".
std::string_view to_string(Value value);

/// The same outcome, for the other side.
constexpr Value opposite(Value value) {
  if (value == Value::Win) return Value::Loss;
  return value == Value::Loss ? Value::Win : value;
}

struct Solution {
  Value value = Value::Unknown;
  /// A legal cell that keeps `value`; only a guess if that is unknown.
  Cell best;
};

}  // namespace ttt
