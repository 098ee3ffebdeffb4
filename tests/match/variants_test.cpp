// What a match does differently in Reverse, Vanishing and Ultimate.

#include <set>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

constexpr Settings pair_on_the_clock{.opponent = Opponent::SecondPlayer, .clock = MoveClock::Five};

TEST(Variants, ATimeoutPlaysARandomMoveThatUndoGivesBack) {
  for (const std::string game : {"reverse", "vanishing", "ultimate"}) {
    std::set<Cell> played;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      MatchFixture fixture(pair_on_the_clock, game);
      fixture.play("b2");
      fixture.match.random = Random(seed);
      fixture.wait(time_limit(MoveClock::Five));

      const View shown = fixture.current_view();
      const Cell cell = *shown.position.moves().back();
      played.insert(cell);
      EXPECT_EQ(shown.events, (std::vector<Event>{{Event::Kind::TimedOut, Seat::Two, cell},
                                                  {Event::Kind::Moved, Seat::Two, cell}}));
      fixture.match = *read_save(write_save(fixture.match), Random(0));
      EXPECT_EQ(fixture.current_view().status, (Status{Status::Code::TimeUp, Seat::One}));

      fixture.send(command::Undo{});
      EXPECT_EQ(fixture.position(), game + " b2");
      EXPECT_EQ(fixture.current_view().events.at(0).kind, Event::Kind::TurnGivenBack);
    }
    EXPECT_GT(played.size(), 4U) << game;
  }
}

TEST(Variants, ARandomMoveCanEndTheGame) {
  MatchFixture fixture(pair_on_the_clock, "reverse");
  fixture.play("a1 b1 c1 a2 b2 c2 a3");
  EXPECT_EQ(fixture.score(), "0-0-1");

  fixture.send(command::NewGame{});
  fixture.play("a1 b1 c1 a2 b2 c2 b3 a3");
  fixture.wait(time_limit(MoveClock::Five));
  EXPECT_EQ(fixture.score(), "0-0-2");
}

TEST(Variants, AMoveNamesTheMarkThatItTakesAway) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer}, "vanishing");
  fixture.play("a1 b1 a2 b2 c3 c1");
  EXPECT_EQ(board_view(fixture.match.game().position, true).vanishes, cell_of("a1"));
  fixture.play("a3");
  EXPECT_EQ(fixture.current_view().events.at(0).vanished, cell_of("a1"));
}

TEST(Variants, UltimateRefusesAMoveWithItsCauseAndShowsWhereEachCellSends) {
  MatchFixture fixture({.opponent = Opponent::SecondPlayer}, "ultimate");
  fixture.play("b1 d1 c1 g1");
  EXPECT_EQ(fixture.mark("e5"), Refusal::WrongBoard);

  const BoardView board = board_view(fixture.match.game().position, true);
  EXPECT_TRUE(board.small_boards->at(0).is_in_play);
  EXPECT_FALSE(board.small_boards->at(4).is_in_play);
  EXPECT_EQ(board.cells.at(10).sends_to, SmallBoardSet{4});
  EXPECT_EQ(board.cells.at(0).sends_to, (SmallBoardSet{1, 2, 3, 4, 5, 6, 7, 8}));

  fixture.play("a1");
  EXPECT_EQ(fixture.mark("b2"), Refusal::ClosedBoard);
}

TEST(Variants, OnlyTheirSavesNeedTheSecondVersion) {
  MatchFixture fixture;
  EXPECT_TRUE(write_save(fixture.match).ends_with(R"("version":1})"));
  fixture.send(command::Configure{.board = Rules(Variant::Reverse)});
  EXPECT_TRUE(write_save(fixture.match).ends_with(R"("version":2})"));
}

TEST(Variants, MasterIsUnbeatableAtVanishingOnlyWhenItStarts) {
  for (const FirstMove first : {FirstMove::Me, FirstMove::Them}) {
    const auto is_unbeatable = [&](std::string_view game) {
      return MatchFixture({.level = Level::Master, .first = first}, game)
          .current_view()
          .is_unbeatable;
    };
    EXPECT_EQ(is_unbeatable("vanishing"), first == FirstMove::Them);
    EXPECT_TRUE(is_unbeatable("reverse"));
    EXPECT_FALSE(is_unbeatable("ultimate"));
  }
}

}  // namespace
}  // namespace ttt
