#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "rules/shape.hpp"

namespace ttt {

/// Which game is played. Each has its rules in one file of `variants/`.
enum class Variant : std::uint8_t {
  /// Whoever first makes a row wins, on a board of any shape: the m,n,k games.
  Standard,
  Vanishing,
  Reverse,
  Ultimate,
};

/// The games that have a board of their own, and go by their names.
inline constexpr std::array named_variants{Variant::Vanishing, Variant::Reverse, Variant::Ultimate};

/// "standard", "vanishing", "reverse" or "ultimate".
std::string_view to_string(Variant variant);

/// A game and the board that it is played on.
class Rules {
 public:
  /// The classic game.
  constexpr Rules() : Rules(Shape::classic()) {}
  /// The standard game on this board. Never convert the shape of another game.
  constexpr Rules(Shape shape) : shape_(shape) {}
  /// The game on its own board. For the standard game that is 3x3.
  explicit Rules(Variant variant);

  constexpr Variant variant() const { return variant_; }
  /// Several games have the same shape, so a shape alone says nothing about how to play.
  constexpr Shape shape() const { return shape_; }

  constexpr bool is_standard() const { return variant_ == Variant::Standard; }
  /// The standard game on 3x3.
  constexpr bool is_classic() const { return *this == Rules(); }
  /// Whether a turn that is lost to the clock is passed. An extra mark never hurts in the standard
  /// game, so a pass never helps. In the others it could, and a random move is played instead.
  constexpr bool passes_on_timeout() const { return is_standard(); }
  /// Whether marks alone make a position. In the other games the order of the moves matters.
  constexpr bool allows_set_up() const { return is_standard() || variant_ == Variant::Reverse; }

  friend constexpr bool operator==(Rules, Rules) = default;

 private:
  Variant variant_ = Variant::Standard;
  Shape shape_;
};

}  // namespace ttt
