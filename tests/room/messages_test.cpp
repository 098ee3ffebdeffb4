#include <gtest/gtest.h>

#include "protocol/client_messages.hpp"
#include "protocol/fields.hpp"
#include "protocol/json.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::string fault_of(const std::string& text) {
  const auto message = read_client_message(text);
  return message ? "none" : message.error().cause;
}

RoomId room_named(const std::string& name) {
  return std::get<message::Open>(*read_client_message(R"({"type":"open","room":")" + name + "\"}"))
      .room;
}

TEST(Json, IsWrittenAsItReads) {
  const std::vector<int> none;
  const Json inner{{"flag", true}};
  EXPECT_EQ((Json{{"a", -1},
                  {"b", std::optional<int>()},
                  {"c", Json::list(none)},
                  {"d", Json::list(std::vector{inner, inner})}}
                 .text()),
            R"({"a":-1,"b":null,"c":[],"d":[{"flag":true},{"flag":true}]})");

  std::string text = "Õie 李";
  for (int code = 0; code < 128; ++code) text += static_cast<char>(code);
  EXPECT_EQ(Document(Json{{"text", text}}.text()).fields().text("text"), text);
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
  EXPECT_EQ(fault_of("play b2"), "not a JSON object of at most 4096 bytes");
  EXPECT_EQ(fault_of(R"({"type":"chat"})"), R"("type" is not a known message)");
  EXPECT_EQ(fault_of(R"({"type":"open","room":"r","token":"short"})"),
            R"("token" must be 32 to 64 letters, digits, - or _)");
  EXPECT_EQ(fault_of(R"({"type":"command","id":"1","command":{"type":"react","reaction":"hi!"}})"),
            R"("reaction" is not a known value)");
}

TEST(ClientMessage, KeepsTheIdOfABadCommand) {
  EXPECT_EQ(read_client_message(R"({"type":"command","id":"m1","command":7})").error().command_id,
            "m1");
}

TEST(ClientMessage, NestsEightDeepAtMost) {
  const auto nested = [](std::size_t depth) {
    return R"({"type":"ping","a":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') +
           '}';
  };
  EXPECT_EQ(fault_of(nested(8)), "none");
  EXPECT_EQ(fault_of(nested(9)), "a message may nest 8 deep at most");
  EXPECT_EQ(fault_of(nested(2'000)), "a message may nest 8 deep at most");
}

}  // namespace
}  // namespace ttt
