#include "protocol/room_save.hpp"

#include "protocol/room_names.hpp"
#include "protocol/views.hpp"

namespace ttt {
namespace {

Json receipt_json(const Receipt& receipt) {
  Json json{{"id", receipt.command_id}};
  if (receipt.refusal) json.add("refusal", name_in(refusal_names, *receipt.refusal));
  return json;
}

Json stored_player_json(const Player& player) {
  const auto node_json = [](NodeId node) { return Json{{"id", static_cast<std::int64_t>(node)}}; };
  return {{"key", player.key},
          {"character", name_in(character_names, player.character)},
          {"receipts", Json::list(player.receipts, receipt_json)},
          {"nodes", Json::list(player.nodes, node_json)}};
}

Player read_player(const Fields& fields) {
  Player player{SeatKey(fields.text("key")), fields.choice("character", character_names)};
  // Otherwise every visitor without a token would hold this seat.
  if (player.key.empty()) fields.refuse("key", "must not be empty");
  for (const Fields& receipt : fields.objects("receipts")) {
    player.receipts.push_back(
        {std::string(receipt.text("id")), receipt.choice_if_given("refusal", refusal_names)});
  }
  for (const Fields& node : fields.objects("nodes"))
    player.nodes.push_back(NodeId{node.integer("id")});
  return player;
}

Json news_json(const News& news) {
  if (const auto* event = std::get_if<Event>(&news)) return event_json(*event);
  return reacted_json(*std::get_if<Reacted>(&news));
}

News read_news(const Fields& fields) {
  const Seat seat = fields.choice("seat", seat_names);
  if (fields.has("reaction")) return Reacted{seat, fields.choice("reaction", reaction_names)};
  return Event{fields.choice("kind", event_names), seat,
               fields.has("cell") ? std::optional(fields.cell("cell")) : std::nullopt};
}

}  // namespace

Json reacted_json(Reacted reacted) {
  return {{"seat", name_in(seat_names, reacted.seat)},
          {"reaction", name_in(reaction_names, reacted.reaction)}};
}

std::string write_room(const Room& room) {
  return Json{{"version", room_version},
              {"match", match_json(room.match)},
              {"host", stored_player_json(room.host)},
              {"guest", room.guest ? stored_player_json(*room.guest) : Json()},
              {"news", Json::list(room.news, news_json)},
              {"newsCount", room.news_count}}
      .text();
}

Result<Room, SaveError> read_room(std::string_view text) {
  Document document(text);
  const Fields fields = document.fields();
  if (fields.integer("version", 1) > room_version) {
    return SaveError{SaveError::Kind::Newer, "a newer version of the server wrote this room"};
  }

  Room room{read_match(fields.object("match")), read_player(fields.object("host"))};
  if (!room.match.is_online()) fields.refuse("opponent", "must be online");
  if (fields.has("guest")) room.guest = read_player(fields.object("guest"));
  for (const Fields& news : fields.objects("news")) room.news.push_back(read_news(news));
  room.news_count = fields.integer("newsCount");
  if (!fields.are_sound()) return SaveError{SaveError::Kind::Damaged, document.problem()};
  return room;
}

}  // namespace ttt
