#include "engine/roboto.hpp"

#include "engine/classic.hpp"

namespace ttt {

Cell Roboto::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (position.shape() == Shape::classic()) {
    return random.pick(classic_choices(position, level, random));
  }
  if (level == Level::Master) return solver_.solve(position, budget).best;
  return random.pick(position.board().empty_cells());
}

}  // namespace ttt
