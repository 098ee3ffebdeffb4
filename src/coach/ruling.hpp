#pragma once

// The analysis of one position looks deeper than the review of a whole game, so it has the last
// word on a move that the review doubted.

#include <cstdint>
#include <optional>

#include "coach/analyser.hpp"

namespace ttt::coach {

/// What the review said of a move in the analysed position. See ReviewedMove.
struct Doubt {
  /// Nothing for a pass.
  std::optional<Cell> played;
  Value before = Value::Unknown;
  bool is_estimate = false;
  Cell better{};
  Value better_value = Value::Unknown;
};

enum class Ruling : std::uint8_t {
  Upheld,       ///< Nothing speaks against the review.
  OtherMove,    ///< The move may be a mistake, but the review's better move is not the best.
  LostEarlier,  ///< No mistake: the position is proved lost already.
  StillWins,    ///< No mistake: the move is proved to win.
};

Ruling rule_on(const Doubt& doubt, const Analysis& analysis);

}  // namespace ttt::coach
