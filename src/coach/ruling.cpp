#include "coach/ruling.hpp"

#include <algorithm>

namespace ttt::coach {

Ruling rule_on(const Doubt& doubt, const Analysis& analysis) {
  const auto& lines = analysis.lines;
  if (lines.empty()) return Ruling::Upheld;
  const auto line_of = [&](std::optional<Cell> cell) {
    return std::ranges::find_if(lines, [&](const auto& line) { return line.moves[0] == cell; });
  };
  const auto wins = [&](auto line) { return line != lines.end() && line->value == Value::Win; };

  const auto best = lines.begin();
  if (doubt.before == Value::Unknown && best->value == Value::Loss) return Ruling::LostEarlier;
  if (doubt.is_estimate && wins(line_of(doubt.played))) return Ruling::StillWins;

  const auto better = line_of(doubt.better);
  const bool is_as_good = wins(best) ? wins(better) && better->marks == best->marks
                                     : better == best || doubt.better_value != Value::Unknown;
  return is_as_good ? Ruling::Upheld : Ruling::OtherMove;
}

}  // namespace ttt::coach
