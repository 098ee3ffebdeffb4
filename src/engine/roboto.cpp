#include "engine/roboto.hpp"

#include <algorithm>

#include "engine/classic.hpp"
#include "engine/levels.hpp"
#include "engine/master.hpp"

namespace ttt {
namespace {

/// What is left for remembering positions beside the engine's fixed tables.
std::size_t spare(std::size_t memory_bytes) {
  constexpr std::size_t fixed_bytes = std::size_t{3} << 20;
  return memory_bytes - std::min(memory_bytes, fixed_bytes);
}

}  // namespace

Roboto::Roboto(std::size_t memory_bytes)
    : engine_(spare(memory_bytes) / 2), solver_(spare(memory_bytes) / 2) {}

Cell Roboto::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (position.shape() == Shape::classic()) {
    return random.pick(classic_choices(position, level, random));
  }
  if (level == Level::Master) return master_move(position, engine_, solver_, random, budget);

  search::PatternBoard board = engine_.board_of(position);
  switch (level) {
    case Level::Beginner: return beginner_move(board, random);
    case Level::Easy: return easy_move(board, random);
    case Level::Medium: return medium_move(board, random);
    default: return hard_move(board, random, budget);
  }
}

}  // namespace ttt
