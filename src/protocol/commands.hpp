#pragma once

// The match's commands as JSON, such as `{"type":"play","cell":"b2","turnId":7}`.

#include "match/step.hpp"
#include "protocol/match_enums.hpp"

namespace ttt {

template <>
struct JsonFormat<Command> {
  static constexpr auto type_name = "Command";
  static constexpr auto tag_key = "type";
  static constexpr auto unknown_tag = "is not a known command";
};

template <>
struct JsonFormat<command::Play> {
  static constexpr auto tag = "play";
  static void fields(auto& field, auto& play) {
    field("cell", play.cell);
    field("turnId", play.turn_id);
  }
};

template <>
struct JsonFormat<command::Undo> {
  static constexpr auto tag = "undo";
};

template <>
struct JsonFormat<command::NewGame> {
  static constexpr auto tag = "new-game";
};

template <>
struct JsonFormat<command::ClearScores> {
  static constexpr auto tag = "clear-scores";
};

template <>
struct JsonFormat<command::ResetScore> {
  static constexpr auto tag = "reset-score";
};

template <>
struct JsonFormat<command::ForgetScores> {
  static constexpr auto tag = "forget-scores";
};

template <>
struct JsonFormat<command::NoteHelp> {
  static constexpr auto tag = "note-help";
};

template <>
struct JsonFormat<command::LittleOnes> {
  static constexpr auto tag = "little-ones";
  static void fields(auto& field, auto& mode) { field("on", mode.on); }
};

template <>
struct JsonFormat<command::Start> {
  static constexpr auto tag = "start";
  static void fields(auto& field, auto& start) { field.optional("turnId", start.turn_id); }
};

template <>
struct JsonFormat<command::Pause> {
  static constexpr auto tag = "pause";
};

template <>
struct JsonFormat<command::Resume> {
  static constexpr auto tag = "resume";
};

template <>
struct JsonFormat<command::Reopen> {
  static constexpr auto tag = "reopen";
};

template <>
struct JsonFormat<command::Tick> {
  static constexpr auto tag = "tick";
};

template <>
struct JsonFormat<command::Configure> {
  static constexpr auto tag = "configure";
  static constexpr auto type_name = "SettingsChange";
  static void fields(auto& field, auto& change) {
    field.optional("opponent", change.opponent, "Not online, which only a room can be.");
    field.require("opponent", change.opponent != Opponent::Online,
                  "cannot be online without a room");
    field.optional("level", change.level);
    field.optional("board", change.board, "Such as 6x6/4 or ultimate.");
    field.optional("mark", change.mark);
    field.optional("first", change.first);
    field.optional("clock", change.clock);
    field.optional("next", change.next);
    field.optional("atOnce", change.at_once,
                   "A new mark or first move starts a new game, instead of waiting for the next.");
  }
};

template <>
struct JsonFormat<command::Resign> {
  static constexpr auto tag = "resign";
  static void fields(auto& field, auto& resign) { field("turnId", resign.turn_id); }
};

template <>
struct JsonFormat<command::Rematch> {
  static constexpr auto tag = "rematch";
  static void fields(auto& field, auto& rematch) { field("turnId", rematch.turn_id); }
};

}  // namespace ttt
