#include "protocol/server_messages.hpp"

#include <nlohmann/json.hpp>

#include "protocol/room_names.hpp"
#include "protocol/room_save.hpp"
#include "protocol/views.hpp"

namespace ttt {
namespace {

Json player_json(const std::optional<PlayerView>& player) {
  if (!player) return nullptr;
  return {{"character", name_in(character_names, player->character)}, {"away", player->is_away}};
}

bool is_lasting(Trouble trouble) {
  return trouble == Trouble::BadMessage || trouble == Trouble::NoSuchRoom ||
         trouble == Trouble::DamagedRoom;
}

}  // namespace

std::string service_message(const std::vector<std::string>& addresses) {
  return write_json({{"rooms", true}, {"addresses", addresses}});
}

std::string room_message(const RoomId& id, const RoomView& view) {
  Json reactions = Json::array();
  for (const Reacted reacted : view.reactions) reactions.push_back(reacted_json(reacted));
  return write_json(
      {{"type", "room"},
       {"room", id},
       {"you", name_or_null(seat_names, view.seat)},
       {"players", {{"one", player_json(view.players[0])}, {"two", player_json(view.players[1])}}},
       {"canJoin", view.can_join},
       {"view", view_json(view.match)},
       {"reactions", std::move(reactions)}});
}

std::string ack_message(const std::string& command_id, std::optional<Refusal> refusal) {
  return write_json(
      {{"type", "ack"}, {"id", command_id}, {"refusal", name_or_null(refusal_names, refusal)}});
}

std::string error_message(Trouble trouble, std::string_view cause, const std::string& command_id) {
  return write_json({{"type", "error"},
                     {"error", name_in(trouble_names, trouble)},
                     {"message", cause},
                     {"retry", !is_lasting(trouble)},
                     {"id", command_id.empty() ? Json() : Json(command_id)}});
}

}  // namespace ttt
