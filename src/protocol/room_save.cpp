#include "protocol/room_save.hpp"

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/server_messages.hpp"
#include "protocol/stored_nodes.hpp"

namespace ttt {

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
    field.optional("missed", InRange{player.missed_turns, 0, missed_turns_to_lose});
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
struct JsonFormat<TournamentTerms> {
  static void fields(auto& field, auto& terms) {
    field("one", terms.numbers[0]);
    field("two", terms.numbers[1]);
    field("beginBy", terms.begin_by);
    field.optional("calledOff", terms.called_off);
  }
};

template <>
struct JsonFormat<Room> {
  static void fields(auto& field, auto& room) {
    FormatVersion version{room.variant() == Variant::Standard && !room.tournament ? 1 : 2};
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
    field.optional("tournament", room.tournament);
    field.require("guest", room.guest || !room.tournament, "must be there in a tournament's game");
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
