#include "protocol/commands.hpp"

#include "protocol/names.hpp"

namespace ttt {
namespace {

command::Configure read_configure(const Fields& fields) {
  const auto if_given = [&](const char* key, const auto& names) {
    return fields.has(key) ? std::optional(fields.choice(key, names)) : std::nullopt;
  };
  return {.opponent = if_given("opponent", opponent_names),
          .level = fields.has("level") ? std::optional(fields.level("level")) : std::nullopt,
          .board = fields.has("board") ? std::optional(fields.shape("board")) : std::nullopt,
          .mark = if_given("mark", mark_choice_names),
          .first = if_given("first", first_move_names),
          .clock = if_given("clock", move_clock_names),
          .next = if_given("next", next_game_names),
          .at_once = fields.has("atOnce") && fields.flag("atOnce")};
}

}  // namespace

Command read_command(const Fields& fields) {
  const std::string_view type = fields.text("type");
  if (type == "play") return command::Play{fields.cell("cell"), TurnId{fields.integer("turnId")}};
  if (type == "configure") return read_configure(fields);
  if (type == "undo") return command::Undo{};
  if (type == "new-game") return command::NewGame{};
  if (type == "clear-scores") return command::ClearScores{};
  if (type == "start") return command::Start{};
  if (type == "pause") return command::Pause{};
  if (type == "resume") return command::Resume{};
  if (type != "tick") fields.refuse("type", "is not a known command");
  return command::Tick{};
}

}  // namespace ttt
