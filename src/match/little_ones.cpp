#include "match/little_ones.hpp"

namespace ttt {

void adjust_level(Match& match) {
  Score& score = match.table.score;
  const bool goes_up = score.streak >= 3;
  if (!goes_up && score.streak >= 0 && score.classic_draws < 2) return;
  Level& level = match.settings.level;
  level = weaker_of(level_above(level, goes_up ? 1 : -1).value_or(level), Level::Medium);
  score.streak = score.classic_draws = 0;
}

}  // namespace ttt
