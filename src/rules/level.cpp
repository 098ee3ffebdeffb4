#include "rules/level.hpp"

namespace ttt {

std::optional<Level> level_above(Level level, int steps) {
  const int strength = strength_of(level) + steps;
  if (strength < 0 || strength >= std::ssize(levels_by_strength)) return std::nullopt;
  return levels_by_strength[strength];
}

std::string_view to_string(Level level) {
  switch (level) {
    case Level::Playmate: return "playmate";
    case Level::Beginner: return "beginner";
    case Level::Easy: return "easy";
    case Level::Medium: return "medium";
    case Level::Hard: return "hard";
    case Level::Master: return "master";
  }
  return {};
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : levels_by_strength) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

bool master_is_unbeatable(Rules rules, bool moves_first) {
  switch (rules.variant()) {
    case Variant::Vanishing: return moves_first;
    case Variant::Reverse: return true;
    case Variant::Ultimate: return false;
    case Variant::Standard: break;
  }
  const Shape shape = rules.shape();
  // On these boards Master ignores its time limit until it has proved its move. So a board belongs
  // here only if its proofs are quick and perfect play does not lose on it.
  const bool is_six_by_six = shape.width() == 6 && shape.height() == 6;
  if (is_six_by_six && shape.line_length() == 4) return moves_first;
  if (shape.cell_count() > 25) return false;
  return moves_first || shape.line_length() > 3 || shape == Shape::classic();
}

}  // namespace ttt
