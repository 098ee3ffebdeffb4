#pragma once

// What goes to and from match.wasm. It keeps no state: the caller keeps the save.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/commands.hpp"
#include "protocol/views.hpp"

namespace ttt {

/// Answers a MatchRequest with a MatchReply, and a DrawRequest with a PositionView or a
/// NotationError. What cannot be read gets a RequestError.
std::string answer_match_request(std::string_view request);

struct MatchRequest {
  Instant now;
  Actor actor;
  std::int64_t seed;
  std::optional<std::string> save;
  std::optional<Position> from;
  std::optional<Command> command;
  std::optional<std::string> scores_from;
  std::optional<bool> is_brief;

  static constexpr auto type_name = "MatchRequest";
  static void fields(auto& field, auto& request) {
    field("now", request.now);
    field("actor", request.actor);
    field("seed", request.seed);
    field("save", request.save, "Null begins a new match.");
    if (!request.save) {
      field.optional("from", request.from,
                     "With no save: practise from this position, playing the side to move.");
    }
    field("command", request.command, "Null changes nothing, and only gets the view.");
    field.optional("scoresFrom", request.scores_from,
                   "An earlier save, whose scores take the place of this one's.");
    field.optional("brief", request.is_brief, "Leave the plain empty cells out of the board.");
  }
};

struct MatchReply {
  std::string save;
  ReplyView view;
  Pending pending;
  std::optional<Refusal> refusal;

  static constexpr auto type_name = "MatchReply";
  static void fields(auto& field, auto& reply) {
    field("save", reply.save);
    field("view", reply.view);
    field("pending", reply.pending);
    field("refusal", reply.refusal);
  }
};

struct DrawRequest {
  std::string notation;

  static constexpr auto type_name = "DrawRequest";
  static constexpr auto about =
      "Asks for a position outside any match, as in a lesson or a review.";
  static void fields(auto& field, auto& request) { field("draw", request.notation); }
};

struct PositionView {
  Position position;

  static constexpr auto type_name = "Drawing";
  static void fields(auto& field, auto& view) {
    field("position", view.position);
    field("board", board_view(view.position, !view.position.is_finished()));
    field("winner", view.position.winner());
    field("toMove", view.position.to_move());
    field.optional("over", view.position.is_over(), "Won, or drawn as a match would call it.");
    field.optional("mayPass", !view.position.check(pass));
    field.optional("maySetUp", view.position.rules().allows_set_up());
  }
};

}  // namespace ttt
