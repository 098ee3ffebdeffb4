#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/search/score.hpp"
#include "rules/position.hpp"

namespace ttt::tune {

/// A game of the engine against itself, after a random opening.
struct GameRecord {
  Position end;
  /// The search's score for each move after the opening, for the side that made it.
  std::vector<search::Score> scores;
};

/// One line: the position, a tab, and the scores.
std::string to_string(const GameRecord& game);
std::optional<GameRecord> parse_game(const std::string& line);

}  // namespace ttt::tune
