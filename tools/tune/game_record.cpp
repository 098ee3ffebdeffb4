#include "tune/game_record.hpp"

#include <sstream>

#include "rules/notation.hpp"

namespace ttt::tune {

std::string to_string(const GameRecord& game) {
  std::string line = to_string(game.end);
  char separator = '\t';
  for (const search::Score score : game.scores) {
    line += separator + std::to_string(score);
    separator = ' ';
  }
  return line;
}

std::optional<GameRecord> parse_game(const std::string& line) {
  const std::size_t tab = line.find('\t');
  if (tab == std::string::npos) return std::nullopt;
  const auto end = parse_position(line.substr(0, tab));
  if (!end) return std::nullopt;

  GameRecord game{*end, {}};
  std::istringstream scores(line.substr(tab));
  for (search::Score score = 0; scores >> score;) game.scores.push_back(score);
  const bool has_pass = std::ssize(end->moves()) != end->board().mark_count();
  if (!scores.eof() || has_pass || game.scores.size() > end->moves().size()) return std::nullopt;
  return game;
}

}  // namespace ttt::tune
