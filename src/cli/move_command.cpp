#include "cli/move_command.hpp"

#include "cli/json.hpp"
#include "engine/roboto.hpp"
#include "host/memory_limit.hpp"
#include "rules/notation.hpp"

namespace ttt {

int run_move(const MoveOptions& options) {
  Roboto roboto(affordable_memory(Roboto::default_memory));
  Random random(options.seed);
  return answer_each(options.batch, [&](const Position& position, Budget& budget) {
    const std::string cell = to_string(roboto.choose(position, options.level, random, budget));
    return options.batch.json ? to_line({{"cell", cell}}) : cell;
  });
}

}  // namespace ttt
