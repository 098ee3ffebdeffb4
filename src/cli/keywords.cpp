#include "cli/keywords.hpp"

#include "rules/scanner.hpp"

namespace ttt {

bool is_keyword(std::string_view text, std::string_view word) {
  Scanner scanner(text);
  scanner.skip_blanks();
  if (!scanner.take(word)) return false;
  scanner.skip_blanks();
  return scanner.at_end();
}

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : levels_by_strength) {
    if (is_keyword(name, to_string(level))) return level;
  }
  return std::nullopt;
}

std::string level_names() {
  std::string names;
  for (const Level level : levels_by_strength) {
    if (!names.empty()) names += ", ";
    names += to_string(level);
  }
  return names;
}

}  // namespace ttt
