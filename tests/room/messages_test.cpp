#include <gtest/gtest.h>

#include "protocol/client_messages.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::string error_of(const std::string& text) {
  const auto message = read_client_message(text);
  return message ? "none" : message.error().cause;
}

RoomId room_named(const std::string& name) {
  return std::get<message::Open>(*read_client_message(R"({"type":"open","room":")" + name + "\"}"))
      .room;
}

struct Item {
  bool flag;

  [[maybe_unused]] static constexpr auto type_name = "Item";
  static void fields(auto& field, auto& item) { field("flag", item.flag); }
};

struct Sample {
  int number;
  std::optional<Mark> mark;
  std::optional<Cell> cell;
  std::vector<Item> items;
  std::string text;

  [[maybe_unused]] static constexpr auto type_name = "Sample";
  static void fields(auto& field, auto& sample) {
    field("number", InRange{sample.number, -1, 9});
    field("mark", sample.mark);
    field.optional("cell", sample.cell);
    field("items", sample.items);
    field("text", sample.text);
    field.require("text", sample.text != "no", "must not be no");
  }
};

/// `json` read and written again, or the error.
std::string round_trip(const std::string& json) {
  JsonDocument document(json);
  const auto sample = document.read<Sample>();
  return document.ok() ? write_json(sample) : document.error();
}

TEST(JsonFormat, IsWrittenAsItIsRead) {
  const std::string bare = R"({"number":-1,"mark":null,"items":[],"text":""})";
  EXPECT_EQ(write_json(Sample{-1, {}, {}, {}, ""}), bare);
  EXPECT_EQ(round_trip(bare), bare);
  const std::string full =
      R"({"number":9,"mark":"o","cell":"b2","items":[{"flag":true},{"flag":false}],"text":"a"})";
  EXPECT_EQ(round_trip(full), full);
}

TEST(JsonFormat, KeepsAnyText) {
  std::string text = "Õie 李";
  for (int code = 0; code < 128; ++code) text += static_cast<char>(code);
  EXPECT_EQ(JsonDocument(write_json(Sample{0, {}, {}, {}, text})).read<Sample>().text, text);
}

TEST(JsonFormat, NamesTheFirstFieldThatIsWrong) {
  EXPECT_EQ(round_trip(R"({"number":10})"), R"("number" must be a whole number from -1 to 9)");
  EXPECT_EQ(round_trip(R"({"number":0,"mark":""})"), R"("mark" is not a known value)");
  EXPECT_EQ(round_trip(R"({"number":0,"items":[1]})"), R"("items" must be a list of objects)");
  EXPECT_EQ(round_trip(R"({"number":0,"items":[{}]})"), R"("flag" must be true or false)");
  EXPECT_EQ(round_trip(R"({"number":0,"items":[],"text":"no"})"), R"("text" must not be no)");
}

TEST(JsonFormat, FindsAnEnumsValuesAcrossGaps) {
  EXPECT_EQ(write_json(enum_values<MoveClock>()), R"(["off","5","15","30","60"])");
}

TEST(ClientMessage, MayLeaveOutTheBoardAndAddFields) {
  const auto message = read_client_message(
      R"({"type":"create","character":"fox","more":[1],"token":")" + std::string(32, 't') + "\"}");
  ASSERT_TRUE(message) << message.error().cause;
  EXPECT_EQ(to_string(std::get<message::Create>(*message).board), "3x3/3");
}

TEST(ClientMessage, NamesARoomInEitherCase) {
  EXPECT_EQ(room_named("9CM1rybf0nes8kt9axzY"), "9cm1rybf0nes8kt9axzy");
  EXPECT_EQ(room_named("9cm1rybf0n"), "");
  EXPECT_EQ(room_named(R"(9cm1rybf0nes8kt9axz\u0000)"), "");
}

TEST(ClientMessage, IsRefusedWithItsCause) {
  EXPECT_EQ(error_of("play b2"), "not a JSON object of at most 4096 bytes");
  EXPECT_EQ(error_of(R"({"type":"chat"})"), R"("type" is not a known message)");
  EXPECT_EQ(error_of(R"({"type":"open","room":"r","token":"short"})"),
            R"("token" must be 32 to 64 letters, digits, - or _)");
  EXPECT_EQ(error_of(R"({"type":"command","id":"1","command":{"type":"react","reaction":"hi!"}})"),
            R"("reaction" is not a known value)");
}

TEST(ClientMessage, KeepsTheIdOfABadCommand) {
  EXPECT_EQ(read_client_message(R"({"type":"command","id":"m1","command":7})").error().command_id,
            "m1");
  EXPECT_EQ(read_client_message(R"({"type":"command","id":"m 1"})").error().command_id, "");
}

TEST(ClientMessage, NestsEightDeepAtMost) {
  const auto nested = [](std::size_t depth) {
    return R"({"type":"ping","a":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           '}';
  };
  EXPECT_EQ(error_of(nested(8)), "none");
  EXPECT_EQ(error_of(nested(9)), "a message may nest 8 deep at most");
  EXPECT_EQ(error_of(nested(2'000)), "a message may nest 8 deep at most");
}

}  // namespace
}  // namespace ttt
