#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "protocol/client_messages.hpp"
#include "protocol/server_messages.hpp"
#include "protocol/tournament_save.hpp"
#include "tournament/pending.hpp"

namespace ttt::fuzz {
namespace {

void check_message(Tournament& tournament, const SeatKey& sender, std::string_view text,
                   Instant now) {
  const auto message = read_client_message(text);
  if (!message) return;
  if (const auto* create = std::get_if<message::CreateTournament>(&*message)) {
    tournament = {sender, create->options};
  } else if (const auto* open = std::get_if<message::OpenTournament>(&*message)) {
    require(open->code.empty() || open->code.size() == class_code_length, "a code is whole");
    const RoomFinder any_room = [](GameNumber /*game*/) { return RoomId("room"); };
    read_answer(tournament_message(open->code, view(tournament, sender, any_room), now));
  } else if (const auto* request = std::get_if<message::TournamentRequest>(&*message)) {
    const Tournament before = tournament;
    const auto refusal = step(tournament, sender, request->command, now);
    require(!refusal || tournament == before, "a refused command changes nothing");
    const Tournament after = tournament;
    require(step(tournament, sender, request->command, now) == refusal && tournament == after,
            "a command that is sent again gets the same answer, and changes no more");
  }
}

}  // namespace

void tournament(std::string_view input) {
  Instant now{};
  Tournament tournament{"0", {.minutes = min_tournament_minutes}};
  for (const std::string_view line : lines_of(input)) {
    now += std::chrono::seconds(20);
    if (line.empty() && !tournament.pairings.empty()) {
      record_outcome(tournament, pending(tournament).games.begin()->first, {true, Seat::One});
    } else if (!line.starts_with('{')) {
      if (!line.empty())
        check_message(tournament, std::to_string(line[0] - '0'), line.substr(1), now);
    } else if (auto stored = read_tournament(line)) {
      tournament = std::move(*stored);
    }
    advance(tournament, [](const Entrant& /*entrant*/) { return true; }, now);
  }

  const auto again = read_tournament(write_tournament(tournament));
  require(again ? *again == tournament : has_huge_number(input),
          "a tournament reads back as it was written");
}

}  // namespace ttt::fuzz
