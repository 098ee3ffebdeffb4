#pragma once

#include <chrono>
#include <cstdint>

#include "rules/level.hpp"

namespace ttt {

enum class Opponent : std::uint8_t { Computer, SecondPlayer, Online };

/// Which mark seat one plays.
enum class MarkChoice : std::uint8_t { X, O, Random };

/// Who opens a game. "Me" is seat one, and "X" is whoever plays that mark, as on paper.
enum class FirstMove : std::uint8_t { Me, Them, Alternate, Coin, X };

/// The time for each move. A value is its number of seconds.
enum class MoveClock : std::uint8_t { Off = 0, Five = 5, Fifteen = 15, Thirty = 30, Sixty = 60 };

enum class NextGame : std::uint8_t { OnTap, Automatic };

/// What a player can choose, apart from the board, which belongs to the game in play.
struct Settings {
  Opponent opponent = Opponent::Computer;
  Level level = Level::Medium;
  MarkChoice mark = MarkChoice::X;
  FirstMove first = FirstMove::Me;
  MoveClock clock = MoveClock::Off;
  NextGame next = NextGame::OnTap;

  friend bool operator==(const Settings&, const Settings&) = default;
};

constexpr std::chrono::seconds time_limit(MoveClock clock) {
  return std::chrono::seconds(static_cast<int>(clock));
}

}  // namespace ttt
