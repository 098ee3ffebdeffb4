#pragma once

// A match as text to store. It holds moves, not seeds, so it outlives any change to the engine.

#include <cstdint>
#include <string>
#include <string_view>

#include "match/match.hpp"
#include "protocol/views.hpp"
#include "rules/result.hpp"

namespace ttt {

/// The newest format. Raise it with any change, and teach `read_save` the older one. A save is
/// written at the lowest version that fits it. Version 2 adds what Undo can bring back, a game that
/// awaits Start, "X starts", the games other than the standard one, Playmate, Little ones, and the
/// scores for other boards and levels.
inline constexpr std::int64_t save_version = 2;

struct SaveError {
  enum class Kind : std::uint8_t { Damaged, Newer };

  Kind kind;
  std::string message;
};

std::string write_save(const Match& match);
Result<Match, SaveError> read_save(std::string_view text, Random random);

/// Read before the rest of a save or a stored room, whose format depends on it.
struct FormatVersion {
  std::int64_t number;
};

template <>
struct JsonFormat<FormatVersion> {
  static void fields(auto& field, auto& version) {
    field("version", InRange{version.number, 1, max_safe_integer});
  }
};

template <>
struct JsonFormat<Score> {
  static void fields(auto& field, auto& score) {
    constexpr int max = 1'000'000'000;
    field("one", InRange{score.wins[0], 0, max});
    field("two", InRange{score.wins[1], 0, max});
    field("draws", InRange{score.draws, 0, max});
    field("streak", InRange{score.streak, -max, max});
    field.optional("classicDraws", InRange{score.classic_draws, 0, max});
  }
};

template <>
struct JsonFormat<FiledScore> {
  static void fields(auto& field, auto& filed) {
    field("board", filed.key.board);
    field("level", filed.key.level);
    field("score", filed.score);
    field("scoreBefore", filed.score_before);
  }
};

template <>
struct JsonFormat<Table> {
  static void fields(auto& field, auto& table) {
    field("position", table.game.position);
    field("starter", table.game.starter);
    field("tossed", table.game.was_tossed);
    field("eased", table.game.was_eased);
    field("score", table.score);
    field("scoreBefore", table.score_before);
    field.optional("resigned", table.game.resigned);
    field.optional("rematch", table.game.wants_rematch);
    field.optional("awaitsStart", table.game.awaits_start);
    field.require("awaitsStart", !table.game.awaits_start || table.game.position.moves().empty(),
                  "cannot be true after a move");
    field.optional("randomMove", table.game.random_move);
    field.require("randomMove", table.game.random_move < std::ssize(table.game.position.moves()),
                  "must be the index of a move");
    field.optional("weakest", table.game.weakest);
    field.optional("helped", table.game.was_helped);
    field.optional("filed", table.filed);
  }
};

template <>
struct JsonFormat<Discarded> {
  static void fields(auto& field, auto& discarded) {
    field("table", discarded.table);
    field("settings", discarded.settings);
    field.require("opponent", discarded.settings.opponent != Opponent::Online,
                  "cannot be online in a discarded game");
    field("revision", discarded.revision);
  }
};

template <>
struct JsonFormat<TurnTimer> {
  static void fields(auto& field, auto& timer) {
    field("began", timer.began);
    field("pausedAt", timer.paused_at);
    field("started", timer.is_started);
    field("timeouts", InRange{timer.timeouts, 0, 2});
  }
};

/// A save without its version. A stored room holds its match in this form too.
template <>
struct JsonFormat<Match> {
  static void fields(auto& field, auto& match) {
    field("revision", match.revision);
    field("turnId", match.turn_id);
    field("settings", match.settings);
    field("table", match.table);
    field("setAside", match.set_aside);
    field("timer", match.timer);
    field.optional("discarded", match.discarded);
    field.optional("discardedAside", match.discarded_aside);
    field.optional("littleOnes", match.is_for_little_ones);
    field.require("littleOnes",
                  !match.is_for_little_ones || match.settings.opponent == Opponent::Computer,
                  "needs the computer as the opponent");
  }
};

}  // namespace ttt
