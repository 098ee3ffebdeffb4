#include "engine/roboto.hpp"

#include <algorithm>
#include <utility>

#include "engine/small/small_engine.hpp"
#include "engine/standard_engine.hpp"
#include "engine/ultimate_engine.hpp"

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

struct Roboto::Engines {
  Engines(std::size_t search_bytes, std::size_t solver_bytes)
      : standard(search_bytes, solver_bytes), ultimate((search_bytes + solver_bytes) / 2) {}

  GameEngine& of(Variant variant) {
    switch (variant) {
      case Variant::Vanishing: return vanishing;
      case Variant::Reverse: return reverse;
      case Variant::Ultimate: return ultimate;
      case Variant::Standard: break;
    }
    return standard;
  }

  StandardEngine standard;
  small::SmallEngine vanishing{Variant::Vanishing};
  small::SmallEngine reverse{Variant::Reverse};
  /// Its hash tables get half, since its evaluation needs memory too.
  ultimate::UltimateEngine ultimate;
  Variant latest = Variant::Standard;
};

Roboto::Roboto(std::size_t memory_bytes)
    : Roboto(table_bytes(memory_bytes), table_bytes(memory_bytes)) {}

Roboto::Roboto(std::size_t search_bytes, std::size_t solver_bytes)
    : engines_(std::make_unique<Engines>(search_bytes, solver_bytes)) {}

Roboto::Roboto(Roboto&& other) noexcept = default;
Roboto& Roboto::operator=(Roboto&& other) noexcept = default;
Roboto::~Roboto() = default;

Cell Roboto::choose(const Position& position, Level level, Random& random, Budget& budget) {
  return engine_for(position.rules()).choose(position, level, random, budget);
}

GameEngine& Roboto::engine_for(Rules rules) {
  const Variant previous = std::exchange(engines_->latest, rules.variant());
  if (previous != rules.variant()) engines_->of(previous).release_memory();
  return engines_->of(rules.variant());
}

search::Engine& Roboto::engine() {
  engine_for(Rules());
  return engines_->standard.search();
}

Solver& Roboto::solver() {
  engine_for(Rules());
  return engines_->standard.solver();
}

}  // namespace ttt
