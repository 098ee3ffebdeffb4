#include "protocol/commands.hpp"

#include "protocol/names.hpp"

namespace ttt {
namespace {

command::Configure read_configure(const Fields& fields) {
  const std::optional<Opponent> opponent = fields.choice_if_given("opponent", opponent_names);
  if (opponent == Opponent::Online) fields.refuse("opponent", "cannot be online without a room");
  return {.opponent = opponent,
          .level = fields.has("level") ? std::optional(fields.level("level")) : std::nullopt,
          .board = fields.has("board") ? std::optional(fields.shape("board")) : std::nullopt,
          .mark = fields.choice_if_given("mark", mark_choice_names),
          .first = fields.choice_if_given("first", first_move_names),
          .clock = fields.choice_if_given("clock", move_clock_names),
          .next = fields.choice_if_given("next", next_game_names),
          .at_once = fields.has("atOnce") && fields.flag("atOnce")};
}

}  // namespace

Command read_command(const Fields& fields) {
  const std::string_view type = fields.text("type");
  const auto turn_id = [&] { return TurnId{fields.integer("turnId")}; };
  if (type == "play") return command::Play{fields.cell("cell"), turn_id()};
  if (type == "resign") return command::Resign{turn_id()};
  if (type == "rematch") return command::Rematch{turn_id()};
  if (type == "configure") return read_configure(fields);
  if (type == "undo") return command::Undo{};
  if (type == "new-game") return command::NewGame{};
  if (type == "clear-scores") return command::ClearScores{};
  if (type == "start") return fields.has("turnId") ? command::Start{turn_id()} : command::Start{};
  if (type == "pause") return command::Pause{};
  if (type == "resume") return command::Resume{};
  if (type != "tick") fields.refuse("type", "is not a known command");
  return command::Tick{};
}

}  // namespace ttt
