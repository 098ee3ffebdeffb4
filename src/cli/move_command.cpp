#include "cli/move_command.hpp"

#include "engine/roboto.hpp"
#include "rules/notation.hpp"

namespace ttt {

int run_move(const MoveOptions& options) {
  Roboto roboto;
  Random random(options.seed);
  return answer_each(options.batch, [&](const Position& position, Budget& budget) {
    return to_string(roboto.choose(position, options.level, random, budget));
  });
}

}  // namespace ttt
