#include "protocol/room_save.hpp"

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/server_messages.hpp"

namespace ttt {
namespace {

/// A NodeId as it is stored: `{"id": 7}`.
struct StoredNode {
  NodeId id;
};

}  // namespace

template <>
struct JsonFormat<StoredNode> {
  static void fields(auto& field, auto& node) { field("id", node.id); }
};

template <>
struct JsonFormat<Receipt> {
  static void fields(auto& field, auto& receipt) {
    field("id", receipt.command_id);
    field.optional("refusal", receipt.refusal);
  }
};

template <>
struct JsonFormat<Player> {
  static void fields(auto& field, auto& player) {
    field("key", player.key);
    field("character", player.character);
    // Otherwise every visitor without a token would hold this seat.
    field.require("key", !player.key.empty(), "must not be empty");
    field("receipts", player.receipts);
    nodes_field(field, player.nodes);
    field.optional("confirms", player.confirms);
    field.optional("seen", player.seen_turn);
    missed_field(field, player.missed_turns);
  }

  static void missed_field(JsonWriter& field, int missed) {
    if (missed > 0) field("missed", missed);
  }

  static void missed_field(JsonReader& field, int& missed) {
    if (field.has("missed")) field("missed", InRange{missed, 0, missed_turns_to_lose});
  }

  static void nodes_field(JsonWriter& field, const std::vector<NodeId>& nodes) {
    std::vector<StoredNode> stored;
    stored.reserve(nodes.size());
    for (const NodeId id : nodes) stored.push_back({id});
    field("nodes", stored);
  }

  static void nodes_field(JsonReader& field, std::vector<NodeId>& nodes) {
    std::vector<StoredNode> stored;
    field("nodes", stored);
    for (const StoredNode node : stored) nodes.push_back(node.id);
  }
};

/// It has no tag: only a reaction has the field `reaction`.
template <>
struct JsonFormat<News> {
  static void fields(JsonWriter& field, const News& news) {
    std::visit([&](const auto& item) { visit_fields(field, item); }, news);
  }

  static void fields(JsonReader& field, News& news) {
    if (field.has("reaction")) news = Reacted{};
    std::visit([&](auto& item) { visit_fields(field, item); }, news);
  }
};

template <>
struct JsonFormat<NextRoom> {
  static void fields(auto& field, auto& next) {
    field("seat", next.seat);
    field("room", next.id);
  }
};

template <>
struct JsonFormat<Room> {
  static void fields(auto& field, auto& room) {
    FormatVersion version{room.variant() == Variant::Standard ? 1 : 2};
    visit_fields(field, version);
    field("match", room.match);
    field("host", room.host);
    field.require("opponent", room.match.is_online(), "must be online");
    field("guest", room.guest);
    field("news", room.news);
    field("newsCount", room.news_count);
    field.optional("held", room.is_clock_held);
    field.optional("forfeited", room.was_forfeited);
    field.optional("next", room.next_room);
  }
};

std::string write_room(const Room& room) { return write_json(room); }

Result<Room, SaveError> read_room(std::string_view text) {
  JsonDocument document(text);
  if (document.read<FormatVersion>().number > room_version) {
    return SaveError{SaveError::Kind::Newer, "a newer version of the server wrote this room"};
  }

  auto room = document.read<Room>();
  if (!document.ok()) return SaveError{SaveError::Kind::Damaged, document.error()};
  return room;
}

}  // namespace ttt
