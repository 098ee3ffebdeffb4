#include "cli/arena_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/json.hpp"

namespace ttt {
namespace {

Millis mean_time(const Participant& participant) {
  return participant.total_time / std::max<std::int64_t>(participant.moves, 1);
}

std::string as_text(const Participant& participant) {
  return fmt::format("{}: {} ms a move, {} ms at most, {} forfeited", participant.name,
                     mean_time(participant).count(), participant.longest_time.count(),
                     participant.forfeits);
}

Json as_json(const Participant& participant) {
  return {{"name", participant.name},
          {"forfeits", participant.forfeits},
          {"mean_ms", mean_time(participant).count()},
          {"longest_ms", participant.longest_time.count()}};
}

}  // namespace

std::string as_text(const ArenaReport& report) {
  const MatchScore& tally = report.tally;
  const EloEstimate estimate = tally.elo();
  return fmt::format(
      "{} against {}: {} won, {} drawn, {} lost\n"
      "Score {:.1f}%, Elo {:+.0f} (95% interval {:+.0f} to {:+.0f})\n{}\n{}\nSeed {}",
      report.first.name, report.second.name, tally.wins, tally.draws, tally.losses,
      100 * tally.score(), estimate.elo, estimate.low, estimate.high, as_text(report.first),
      as_text(report.second), report.seed);
}

std::string as_json(const ArenaReport& report) {
  const MatchScore& tally = report.tally;
  // JSON has no infinity, so an open bound is written as null.
  const EloEstimate estimate = tally.elo();
  return to_line({{"games", tally.games()},
                  {"wins", tally.wins},
                  {"draws", tally.draws},
                  {"losses", tally.losses},
                  {"score", tally.score()},
                  {"elo", estimate.elo},
                  {"elo_low", estimate.low},
                  {"elo_high", estimate.high},
                  {"seed", report.seed},
                  {"first", as_json(report.first)},
                  {"second", as_json(report.second)}});
}

}  // namespace ttt
