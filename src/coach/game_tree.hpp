#pragma once

// The tree of the classic game, for Roboto's lab. Nothing is stored: each call counts it afresh.

#include <optional>
#include <vector>

#include "rules/position.hpp"

namespace ttt::coach {

/// What can follow a position.
struct Future {
  /// With perfect play. Nothing for a draw.
  std::optional<Mark> winner;
  /// How many different games end in each way.
  int x_wins = 0;
  int o_wins = 0;
  int draws = 0;

  int games() const { return x_wins + o_wins + draws; }
};

struct Branch {
  /// After the move.
  Position position;
  Future future;
  /// Its value is the one that flows up to the position before it.
  bool is_best = false;
};

struct GameTree {
  Future future;
  /// One for each legal move, in reading order.
  std::vector<Branch> branches;
};

/// `position` is one of the classic game, and may be finished.
GameTree game_tree(const Position& position);

}  // namespace ttt::coach
