#include "rules/level.hpp"

namespace ttt {

std::string_view to_string(Level level) {
  constexpr std::array<std::string_view, all_levels.size()> names{"beginner", "easy", "medium",
                                                                  "hard", "master"};
  return names[static_cast<std::size_t>(level)];
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : all_levels) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

bool master_is_unbeatable(Shape shape, bool /*moves_first*/) { return shape == Shape::classic(); }

}  // namespace ttt
