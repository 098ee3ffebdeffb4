#pragma once

#include <cstdint>
#include <string>

#include "arena/bout.hpp"
#include "arena/tally.hpp"

namespace ttt {

/// The result of at least one game, from the first entrant's point of view.
struct ArenaReport {
  const Entrant& first;
  const Entrant& second;
  Tally tally;
  std::uint64_t seed;
};

std::string as_text(const ArenaReport& report);
std::string as_json(const ArenaReport& report);

}  // namespace ttt
