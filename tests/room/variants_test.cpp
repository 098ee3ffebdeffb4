// Rooms of Vanishing, Reverse and Ultimate.

#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "protocol/room_save.hpp"
#include "room/room_fixture.hpp"

namespace ttt {
namespace {

RoomFixture room_of(Variant variant) { return RoomFixture(MoveClock::Five, true, Rules(variant)); }

TEST(VariantRoom, RefusesAMoveInTheWrongSmallBoard) {
  RoomFixture fixture = room_of(Variant::Ultimate);
  fixture.play("e5 d4");
  EXPECT_EQ(fixture.send("host", fixture.move("e4")), Refusal::WrongBoard);
  EXPECT_EQ(fixture.send("host", fixture.move("b2")), accepted);
}

TEST(VariantRoom, EveryNodePlaysTheSameRandomMoveAndEveryRoomItsOwn) {
  std::set<std::string> positions;
  for (const char* host : {"a", "b", "c", "d", "e", "f"}) {
    RoomFixture fixture = room_of(Variant::Ultimate);
    fixture.play("e5 d4");
    fixture.room.host.key = host;
    Room elsewhere = *read_room(write_room(fixture.room));
    fixture.now += std::chrono::seconds(6);
    fixture.advance();
    advance(elsewhere, fixture.presence, fixture.now);
    EXPECT_EQ(fixture.room.match.game().position.moves().size(), 3U);
    EXPECT_EQ(write_room(elsewhere), write_room(fixture.room));
    positions.insert(fixture.position());
  }
  EXPECT_GT(positions.size(), 1U);
}

TEST(VariantRoom, IsStoredAsVersionTwoAndAClassicRoomAsVersionOne) {
  EXPECT_NE(write_room(RoomFixture().room).find(R"("version":1)"), std::string::npos);
  for (const Variant variant : named_variants) {
    EXPECT_NE(write_room(room_of(variant).room).find(R"("version":2)"), std::string::npos);
  }
}

TEST(VariantRoom, AVersionTwoRoomOpensWhole) {
  std::string text;
  std::getline(std::ifstream(TEST_DATA_DIR "/rooms/room-2.json"), text);
  const auto room = read_room(text);
  ASSERT_TRUE(room) << room.error().message;
  EXPECT_EQ(room->variant(), Variant::Ultimate);
  EXPECT_TRUE(room->match.game().was_timeout());
  EXPECT_EQ(write_room(*room), text);
}

}  // namespace
}  // namespace ttt
