#include <set>
#include <string>

#include <gtest/gtest.h>

#include "protocol/tournament_save.hpp"
#include "tournament/pairing.hpp"
#include "tournament/pending.hpp"
#include "tournament/view.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;
using namespace tournament_command;
using Refused = TournamentRefusal;
using Games = std::set<std::set<int>>;

constexpr std::optional<Refused> accepted;

/// Each pupil's key is their number.
struct Class : testing::Test {
  std::optional<Refused> send(const SeatKey& key, const TournamentCommand& command) {
    const auto refusal = step(tournament, key, command, now);
    wait(0s);
    return refusal;
  }

  void wait(Millis time) {
    now += time;
    advance(tournament, [&](const Entrant& each) { return !away.contains(each.key); }, now);
  }

  void join(int count) {
    while (count-- > 0)
      ASSERT_EQ(send(std::to_string(tournament.entrants.size() + 1), Join{Character::Fox}),
                accepted);
  }

  void start(int pupils) {
    join(pupils);
    ASSERT_EQ(send("teacher", Start{}), accepted);
  }

  /// Records the outcome, and leaves it to `wait` to pair anybody.
  void win(int pupil) {
    const Pairing pairing = *tournament.pairing_of(PlayerNumber{pupil});
    const Seat seat = pairing.players[0] == PlayerNumber{pupil} ? Seat::One : Seat::Two;
    record_outcome(tournament, pairing.game, {true, seat});
  }

  Games games() const {
    Games all;
    for (const auto& [game, players] : tournament.pairings)
      all.insert({static_cast<int>(players[0]), static_cast<int>(players[1])});
    return all;
  }

  TournamentView seen_by(const SeatKey& key) const {
    return view(tournament, key,
                [](GameNumber game) { return std::to_string(static_cast<int>(game)); });
  }

  PlayerStatus status(const SeatKey& key) const { return seen_by(key).own->status; }

  Instant now{1h};
  std::set<SeatKey> away;
  Tournament tournament{"teacher", {.minutes = 5}};
};

TEST_F(Class, TakesOrdersOnlyFromItsTeacher) {
  join(2);
  const Tournament before = tournament;
  for (const SeatKey key : {"1", "stranger", ""}) {
    for (const TournamentCommand& command :
         std::vector<TournamentCommand>{Start{}, End{}, Stop{}, SetDoor{false},
                                        Remove{PlayerNumber{2}}, Readmit{PlayerNumber{1}}})
      EXPECT_EQ(send(key, command), Refused::NotAllowed);
  }
  EXPECT_EQ(send("teacher", Join{}), Refused::NotAllowed);
  EXPECT_EQ(send("", Join{}), Refused::NotAllowed);
  EXPECT_EQ(send("teacher", Remove{PlayerNumber{0}}), Refused::NoSuchPlayer);
  EXPECT_EQ(send("teacher", Remove{PlayerNumber{3}}), Refused::NoSuchPlayer);
  EXPECT_EQ(tournament, before);
}

TEST_F(Class, IsNotChangedByACommandThatComesAgain) {
  join(3);
  for (const auto& [key, command] :
       std::vector<std::pair<SeatKey, TournamentCommand>>{{"4", Join{}},
                                                          {"teacher", Start{}},
                                                          {"2", Return{}},
                                                          {"teacher", SetDoor{false}},
                                                          {"teacher", Remove{PlayerNumber{1}}},
                                                          {"teacher", End{}},
                                                          {"teacher", Stop{}}}) {
    EXPECT_EQ(send(key, command), accepted);
    const Tournament after = tournament;
    now += 1s;
    EXPECT_EQ(send(key, command), accepted);
    EXPECT_EQ(tournament, after);
  }
}

TEST_F(Class, NeedsTwoToStart) {
  join(1);
  EXPECT_EQ(send("teacher", Start{}), Refused::TooFewPlayers);
  EXPECT_EQ(status("1"), PlayerStatus::Ready);
}

TEST_F(Class, AdmitsLatecomersUntilTheDoorClosesOrItIsFullOrOver) {
  start(2);
  send("teacher", SetDoor{false});
  EXPECT_EQ(send("3", Join{}), Refused::DoorClosed);
  EXPECT_EQ(send("2", Join{}), accepted);
  send("teacher", SetDoor{true});
  join(max_tournament_players - 2);
  EXPECT_EQ(seen_by("late").join_refusal, Refused::Full);
  send("teacher", Remove{PlayerNumber{1}});
  EXPECT_EQ(send("1", Join{}), Refused::Removed);
  EXPECT_EQ(seen_by("late").join_refusal, accepted);
  wait(5min);
  EXPECT_EQ(send("late", Join{}), Refused::Ended);
}

TEST_F(Class, ScoresTwoForAWinAndOneForADrawOnce) {
  start(4);
  for (int times = 0; times < 2; ++times) {
    record_outcome(tournament, GameNumber{1}, {true, Seat::Two});
    record_outcome(tournament, GameNumber{2}, {true});
    wait(1s);
  }
  std::vector<std::array<int, 3>> rows;
  for (const Standing& row : seen_by("teacher").standings)
    rows.push_back({row.place, static_cast<int>(row.number), row.points});
  EXPECT_EQ(rows, (std::vector<std::array<int, 3>>{{1, 2, 2}, {2, 3, 1}, {2, 4, 1}, {4, 1, 0}}));
}

TEST_F(Class, GivesNothingForLeavingAndComingBack) {
  start(2);
  win(1);
  away = {"1"};
  wait(1s);
  EXPECT_EQ(games(), Games{});
  EXPECT_EQ(status("2"), PlayerStatus::Alone);
  away = {};
  send("1", Join{Character::Cat});
  EXPECT_EQ(seen_by("1").own->points, 2);
  EXPECT_EQ(seen_by("1").own->character, Character::Fox);
}

TEST_F(Class, PairsWinnersWithWinners) {
  start(4);
  win(1);
  win(4);
  wait(0s);
  EXPECT_EQ(games(), (Games{{1, 4}, {2, 3}}));
}

TEST_F(Class, LetsTheLongestWaitGoFirst) {
  start(3);
  EXPECT_EQ(status("3"), PlayerStatus::WaitingForAnybody);
  wait(5s);
  win(1);
  wait(0s);
  EXPECT_EQ(games(), (Games{{3, 2}}));
}

TEST_F(Class, WaitsALittleForAnotherOpponent) {
  start(4);
  win(1);
  wait(0s);
  EXPECT_EQ(status("1"), PlayerStatus::WaitingForAnother);
  EXPECT_EQ(pending(tournament).deadline, now + wait_for_another);
  wait(wait_for_another - 1ms);
  EXPECT_EQ(games(), (Games{{3, 4}}));
  wait(1ms);
  EXPECT_EQ(games(), (Games{{1, 2}, {3, 4}}));
}

TEST_F(Class, LeavesNoTwoToMeetAgainWhenAllAreFree) {
  start(6);
  for (const Pairing& pairing : std::vector(tournament.pairings))
    record_outcome(tournament, pairing.game, {true});
  wait(0s);
  EXPECT_EQ(games().size(), 3U);
  for (const std::set<int>& met : Games{{1, 2}, {3, 4}, {5, 6}})
    EXPECT_FALSE(games().contains(met));
}

TEST_F(Class, LetsTwoAloneMeetAgainAtOnceWithTheFirstMoveSwapped) {
  start(2);
  win(1);
  wait(0s);
  EXPECT_EQ(tournament.pairings.at(0).players[0], PlayerNumber{2});
}

TEST_F(Class, RestsAnAbsentPlayerUntilTheyAreBack) {
  start(2);
  record_outcome(tournament, GameNumber{1}, {true, Seat::One, {false, true}});
  wait(1min);
  EXPECT_EQ(status("2"), PlayerStatus::Resting);
  EXPECT_EQ(games(), Games{});
  send("2", Return{});
  EXPECT_EQ(games(), (Games{{1, 2}}));
}

TEST_F(Class, StopsTheGameOfARemovedPlayer) {
  start(4);
  send("teacher", Remove{PlayerNumber{2}});
  EXPECT_TRUE(pending(tournament).games.at(GameNumber{1}).must_stop);
  EXPECT_FALSE(pending(tournament).games.at(GameNumber{2}).must_stop);
  EXPECT_EQ(status("2"), PlayerStatus::Removed);
  EXPECT_TRUE(seen_by("2").games.empty());
  EXPECT_EQ(seen_by("teacher").standings.size(), 3U);
}

TEST_F(Class, GivesAReadmittedPlayerTheirPointsBack) {
  start(2);
  win(2);
  send("teacher", Remove{PlayerNumber{2}});
  EXPECT_EQ(seen_by("teacher").removed.size(), 1U);
  send("teacher", Readmit{PlayerNumber{2}});
  EXPECT_EQ(seen_by("teacher").standings.at(0).points, 2);
  EXPECT_EQ(games(), (Games{{1, 2}}));
}

TEST_F(Class, GivesTheLastGamesThreeMinutes) {
  start(4);
  wait(5min);
  win(1);
  wait(3min - 1ms);
  EXPECT_EQ(games(), (Games{{3, 4}}));
  EXPECT_EQ(status("1"), PlayerStatus::Finished);
  EXPECT_FALSE(pending(tournament).games.at(GameNumber{2}).must_stop);
  wait(1ms);
  EXPECT_TRUE(pending(tournament).games.at(GameNumber{2}).must_stop);
  EXPECT_EQ(tournament.phase, TournamentPhase::Finishing);

  record_outcome(tournament, GameNumber{2}, {});
  wait(0s);
  EXPECT_EQ(tournament.phase, TournamentPhase::Ended);
  EXPECT_EQ(pending(tournament).deadline, std::nullopt);
  EXPECT_EQ(seen_by("3").standings.size(), 4U);
}

TEST_F(Class, ShowsOtherGamesOnlyToTheTeacher) {
  start(4);
  EXPECT_EQ(seen_by("teacher").games.size(), 2U);
  EXPECT_EQ(seen_by("3").games,
            (std::vector<GameInPlay>{{"2", {PlayerNumber{3}, PlayerNumber{4}}}}));
  EXPECT_TRUE(seen_by("stranger").games.empty());
  EXPECT_TRUE(seen_by("stranger").standings.empty());
}

TEST_F(Class, FitsItsStoredTextAtItsLargest) {
  Entrant entrant{std::string(32, 'k'),
                  Character::Unicorn,
                  999,
                  999,
                  999,
                  999,
                  PlayerNumber{200},
                  now,
                  true,
                  true,
                  true};
  entrant.nodes.assign(8, NodeId{max_safe_integer});
  tournament.entrants.assign(max_tournament_entrants, entrant);
  EXPECT_EQ(*read_tournament(write_tournament(tournament)), tournament);
}

TEST_F(Class, IsNotReadIfItIsDamagedOrNewer) {
  start(2);
  std::string text = write_tournament(tournament);
  text.replace(text.find('1'), 1, "2");
  EXPECT_EQ(read_tournament(text).error().kind, SaveError::Kind::Newer);
  for (const int number : {0, 1, 3}) {
    tournament.pairings[0].players[1] = PlayerNumber{number};
    EXPECT_EQ(read_tournament(write_tournament(tournament)).error().kind, SaveError::Kind::Damaged);
  }
}

}  // namespace
}  // namespace ttt
