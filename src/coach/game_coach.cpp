#include "coach/game_coach.hpp"

#include <algorithm>

#include "coach/games/coaches.hpp"
#include "coach/opinion.hpp"

namespace ttt::coach {

std::vector<FirstLook> GameCoach::first_looks(const Position& game) {
  std::vector<FirstLook> looks;
  for (Position position = game.start(); !position.is_finished();) {
    const auto wins = [&](Cell cell) {
      return after(position, cell).winner() == position.to_move();
    };
    looks.push_back({Opinion(position, *this).solution(),
                     std::ranges::any_of(position.legal_cells(), wins), std::nullopt});
    if (looks.size() > game.moves().size()) break;
    position.play(game.moves()[looks.size() - 1]);
  }
  return looks;
}

Cell GameCoach::best_draw(const Position& position, Cell proved, Budget& /*budget*/) {
  const MoveValues values = obvious_values(position);
  for (const Cell cell : most_instructive_first(position)) {
    if (std::ranges::count(values, std::pair(cell, Value::Draw)) > 0) return cell;
  }
  return proved;
}

std::unique_ptr<GameCoach> coach_for(const Position& position, Roboto& roboto) {
  switch (position.rules().variant()) {
    case Variant::Vanishing: return vanishing_coach(position);
    case Variant::Reverse: return reverse_coach();
    case Variant::Ultimate: return ultimate_coach();
    case Variant::Standard: break;
  }
  return standard_coach(position.shape(), roboto.solver());
}

}  // namespace ttt::coach
