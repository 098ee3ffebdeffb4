#include "protocol/save.hpp"

#include "protocol/names.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Json score_json(const Score& score) {
  return {{"one", score.wins_of(Seat::One)},
          {"two", score.wins_of(Seat::Two)},
          {"draws", score.draws},
          {"streak", score.streak}};
}

Score read_score(const Fields& fields) {
  constexpr int most = 1'000'000'000;
  const auto count = [&](const char* key, int least = 0) {
    return static_cast<int>(fields.integer(key, least, most));
  };
  return {{count("one"), count("two")}, count("draws"), count("streak", -most)};
}

Json table_json(const Table& table) {
  Json json = {{"position", to_string(table.game.position)},
               {"starter", name_in(seat_names, table.game.starter)},
               {"tossed", table.game.was_tossed},
               {"eased", table.game.was_eased},
               {"score", score_json(table.score)},
               {"scoreBefore", score_json(table.score_before)}};
  if (const auto seat = table.game.resigned) json.add("resigned", name_in(seat_names, *seat));
  if (const auto seat = table.game.wants_rematch) json.add("rematch", name_in(seat_names, *seat));
  return json;
}

Table read_table(const Fields& fields) {
  return {{fields.position("position"), fields.choice("starter", seat_names), fields.flag("tossed"),
           fields.flag("eased"), fields.choice_if_given("resigned", seat_names),
           fields.choice_if_given("rematch", seat_names)},
          read_score(fields.object("score")),
          read_score(fields.object("scoreBefore"))};
}

Json timer_json(const TurnTimer& timer) {
  return {
      {"began", timer.began.time_since_epoch().count()},
      {"pausedAt", timer.paused_at ? Json(timer.paused_at->time_since_epoch().count()) : Json()},
      {"started", timer.is_started},
      {"timeouts", timer.timeouts}};
}

TurnTimer read_timer(const Fields& fields) {
  return {fields.instant("began"),
          fields.has("pausedAt") ? std::optional(fields.instant("pausedAt")) : std::nullopt,
          fields.flag("started"), static_cast<int>(fields.integer("timeouts", 0, 2))};
}

Settings read_settings(const Fields& fields) {
  return {fields.choice("opponent", opponent_names), fields.level("level"),
          fields.choice("mark", mark_choice_names),  fields.choice("first", first_move_names),
          fields.choice("clock", move_clock_names),  fields.choice("next", next_game_names)};
}

}  // namespace

Json settings_json(const Settings& settings) {
  return {{"opponent", name_in(opponent_names, settings.opponent)},
          {"level", to_string(settings.level)},
          {"mark", name_in(mark_choice_names, settings.mark)},
          {"first", name_in(first_move_names, settings.first)},
          {"clock", name_in(move_clock_names, settings.clock)},
          {"next", name_in(next_game_names, settings.next)}};
}

Json match_json(const Match& match) {
  return {{"revision", match.revision},
          {"turnId", static_cast<std::int64_t>(match.turn_id)},
          {"settings", settings_json(match.settings)},
          {"table", table_json(match.table)},
          {"setAside", match.set_aside ? table_json(*match.set_aside) : Json()},
          {"timer", timer_json(match.timer)}};
}

Match read_match(const Fields& fields) {
  Match match;
  match.revision = fields.integer("revision");
  match.turn_id = TurnId{fields.integer("turnId")};
  match.settings = read_settings(fields.object("settings"));
  match.table = read_table(fields.object("table"));
  if (fields.has("setAside")) match.set_aside = read_table(fields.object("setAside"));
  match.timer = read_timer(fields.object("timer"));
  return match;
}

std::string write_save(const Match& match) {
  Json save = match_json(match);
  save.add("version", save_version);
  return std::move(save).text();
}

Result<Match, SaveError> read_save(std::string_view text, Random random) {
  Document document(text);
  const Fields fields = document.fields();
  if (fields.integer("version", 1) > save_version) {
    return SaveError{SaveError::Kind::Newer, "a newer version of the game wrote this save"};
  }

  Match match = read_match(fields);
  match.random = random;
  if (match.is_online()) fields.refuse("opponent", "cannot be online without a room");
  if (!fields.are_sound()) return SaveError{SaveError::Kind::Damaged, document.problem()};
  return match;
}

}  // namespace ttt
