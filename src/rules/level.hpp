#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/rules.hpp"

namespace ttt {

/// How well the computer plays. The match chooses a level and the engine plays it; it is declared
/// here because neither of them may depend on the other.
enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Master, Playmate };

/// The levels that play to win, weakest first. Playmate is only in `levels_by_strength`.
inline constexpr std::array all_levels{Level::Beginner, Level::Easy, Level::Medium, Level::Hard,
                                       Level::Master};

/// Every level, weakest first. The enum's released numbers are not in this order.
inline constexpr std::array levels_by_strength{Level::Playmate, Level::Beginner, Level::Easy,
                                               Level::Medium,   Level::Hard,     Level::Master};

/// The level's index in `levels_by_strength`.
constexpr int strength_of(Level level) {
  return level == Level::Playmate ? 0 : static_cast<int>(level) + 1;
}

constexpr Level weaker_of(Level a, Level b) { return strength_of(a) < strength_of(b) ? a : b; }

/// The level that is `steps` stronger, or weaker if negative, if there is one.
std::optional<Level> level_above(Level level, int steps);

/// "playmate", "beginner", "easy", "medium", "hard" or "master".
std::string_view to_string(Level level);
std::optional<Level> parse_level(std::string_view name);

/// Whether Master is proved never to lose a game by these rules, however slow the device.
bool master_is_unbeatable(Rules rules, bool moves_first);

}  // namespace ttt
