#pragma once

// The challenges of the journey: games against the computer that earn a sticker.

#include <cstdint>
#include <optional>

#include "match/match.hpp"

namespace ttt {

/// The first six are on 3x3. The others are met at any level.
enum class Challenge : std::uint8_t {
  BeatPlaymate,
  BeatBeginner,
  BeatEasy,
  BeatMedium,
  BeatHard,
  DrawWithMaster,
  WinSixBySix,
  WinNineByNine,
  WinFifteenByFifteen,
  WinVanishing,
  WinReverse,
  WinUltimate,
};

/// The challenge that the match's game has met, if it is over and was played without help.
std::optional<Challenge> challenge_met(const Match& match);

}  // namespace ttt
