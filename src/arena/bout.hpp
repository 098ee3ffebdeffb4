#pragma once

#include <memory>
#include <optional>
#include <string>

#include "arena/contestant.hpp"

namespace ttt {

/// A contestant under its name, with what its moves have cost so far.
struct Entrant {
  std::string name;
  std::unique_ptr<Contestant> contestant;
  std::int64_t moves = 0;
  Millis total_time{};
  Millis longest_time{};
  int forfeits = 0;
};

/// One game in the arena, played out.
struct Bout {
  /// Holds legal moves only.
  Position position;
  /// Nobody, in a draw.
  std::optional<Mark> winner{};
  /// Of the side that did not win.
  std::optional<Forfeit> forfeit{};
};

/// Plays on from `opening` until there is a line, no room for one, or a forfeit.
Bout play_bout(const Position& opening, Entrant& x, Entrant& o, Random random);

/// Such as `master (X) beat hard (O)`.
std::string describe(const Bout& bout, const Entrant& x, const Entrant& o);

}  // namespace ttt
