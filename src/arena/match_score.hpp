#pragma once

namespace ttt {

/// How much stronger one side is, with the 95% interval. A bound is infinite when the games so
/// far set no limit on that side.
struct EloEstimate {
  double elo;
  double low;
  double high;
};

/// Results from one side's point of view.
struct MatchScore {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }

  /// From 0 to 1, with a draw worth half a win. `score` and `elo` need at least one game.
  double score() const { return (wins + draws / 2.0) / games(); }
  EloEstimate elo() const;
};

}  // namespace ttt
