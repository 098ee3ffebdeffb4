#include "engine/roboto.hpp"

#include <algorithm>

#include "engine/classic.hpp"
#include "engine/levels.hpp"
#include "engine/master.hpp"

namespace ttt {
namespace {

/// The size of each of the two hash tables, the engine's and the solver's. They split the memory
/// that is left after the engine's fixed lookup tables.
std::size_t table_bytes(std::size_t memory_bytes) {
  constexpr std::size_t fixed_bytes = std::size_t{3} << 20;
  constexpr std::size_t least_bytes = std::size_t{1} << 18;
  return std::max(least_bytes, (memory_bytes - std::min(memory_bytes, fixed_bytes)) / 2);
}

}  // namespace

Roboto::Roboto(std::size_t memory_bytes)
    : engine_(table_bytes(memory_bytes)), solver_(table_bytes(memory_bytes)) {}

Cell Roboto::choose(const Position& position, Level level, Random& random, Budget& budget) {
  if (position.shape() == Shape::classic()) {
    return random.pick(classic_choice(position, level, random).cells);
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
