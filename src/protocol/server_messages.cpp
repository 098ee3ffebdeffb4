#include "protocol/server_messages.hpp"

#include "protocol/room_names.hpp"
#include "protocol/room_save.hpp"
#include "protocol/views.hpp"

namespace ttt {
namespace {

Json player_json(const std::optional<PlayerView>& player) {
  if (!player) return {};
  return {{"character", name_in(character_names, player->character)}, {"away", player->is_away}};
}

bool is_lasting(ErrorCode code) {
  return code == ErrorCode::BadMessage || code == ErrorCode::NoSuchRoom ||
         code == ErrorCode::DamagedRoom;
}

}  // namespace

std::string service_message(const std::vector<std::string>& addresses) {
  return Json{{"rooms", true}, {"addresses", Json::list(addresses)}}.text();
}

std::string room_message(const RoomId& id, const RoomView& view) {
  return Json{
      {"type", "room"},
      {"room", id},
      {"you", name_in(seat_names, view.seat)},
      {"players", {{"one", player_json(view.players[0])}, {"two", player_json(view.players[1])}}},
      {"canJoin", view.can_join},
      {"view", view_json(view.match)},
      {"reactions", Json::list(view.reactions, reacted_json)}}
      .text();
}

std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal) {
  return Json{{"type", "ack"}, {"id", command_id}, {"refusal", name_in(refusal_names, refusal)}}
      .text();
}

std::string error_message(ErrorCode code, std::string_view cause, const std::string& command_id) {
  return Json{{"type", "error"},
              {"error", name_in(error_code_names, code)},
              {"message", cause},
              {"retry", !is_lasting(code)},
              {"id", command_id.empty() ? Json() : Json(command_id)}}
      .text();
}

}  // namespace ttt
