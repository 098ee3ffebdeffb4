// Whole tournaments of real rooms in fake time, with pupils who come late, leave, daydream and are
// removed. The checks keep books of their own.

#include <cstdlib>
#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "protocol/tournament_save.hpp"
#include "room/attendance.hpp"
#include "tournament/pending.hpp"
#include "tournament/view.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

struct Pupil {
  bool is_here = true;
  /// They are connected, but do nothing until then.
  Instant daydreams_until{};
  int points = 0;
  int first_move_balance = 0;
  /// Since when they have been free, and somebody else has too.
  std::optional<Instant> unpaired_since{};
};

class Simulation {
 public:
  Simulation(int pupils, std::uint64_t seed) : size_(pupils), random_(seed) {}

  void run() {
    while (std::ssize(pupils_) < std::max(2, size_ * 4 / 5)) join();
    ASSERT_EQ(step(tournament_, "teacher", tournament_command::Start{}, now_), std::nullopt);
    const Instant latest_end = now_ + 5min + time_to_finish + 2s;
    while (tournament_.phase != TournamentPhase::Ended && !testing::Test::HasFailure()) {
      ASSERT_LE(now_ += 1s, latest_end);
      change_class();
      run_games();
      advance(tournament_, [&](const Entrant& each) { return pupils_.at(each.key).is_here; }, now_);
      check_pairings();
      if (happens(50)) {
        ASSERT_EQ(*read_tournament(write_tournament(tournament_)), tournament_);
      }
    }
    for (const Entrant& entrant : tournament_.entrants)
      EXPECT_EQ(entrant.points(), pupils_.at(entrant.key).points);
  }

  int results = 0;
  int forfeits = 0;
  int call_offs = 0;
  int worst_balance = 0;

 private:
  bool happens(int once_in) { return random_.below(once_in) == 0; }

  void join() {
    const SeatKey key = std::to_string(pupils_.size());
    if (!step(tournament_, key, tournament_command::Join{}, now_)) pupils_[key];
  }

  void change_class() {
    if (std::ssize(pupils_) < size_ && happens(3)) join();
    if (size_ > 4 && happens(200)) {
      const PlayerNumber number{1 + random_.below(static_cast<int>(pupils_.size()))};
      step(tournament_, "teacher", tournament_command::Remove{number}, now_);
    }
    for (auto& [key, pupil] : pupils_) {
      if (happens(pupil.is_here ? 300 : 30)) pupil.is_here = !pupil.is_here;
      if (happens(400)) pupil.daydreams_until = now_ + 20s;
      if (is_awake(key) && happens(5)) step(tournament_, key, tournament_command::Return{}, now_);
    }
  }

  bool is_awake(const SeatKey& key) const {
    return pupils_.at(key).is_here && now_ >= pupils_.at(key).daydreams_until;
  }

  void run_games() {
    for (const auto& [number, order] : pending(tournament_).games) {
      if (!rooms_.contains(number)) rooms_.emplace(number, new_tournament_room(order, now_));
      Room& room = rooms_.at(number);
      for (const Seat seat : both_seats) act(room, seat);
      if (order.must_stop) call_off(room, CallOff::Stopped);
      advance(room, {pupils_.at(room.host.key).is_here, pupils_.at(room.guest->key).is_here}, now_);
      const std::optional<GameOutcome> outcome = outcome_of(room);
      if (!outcome) continue;
      book(room);
      // As when two nodes report it.
      for (int times = 0; times < 2; ++times) record_outcome(tournament_, number, *outcome);
      rooms_.erase(number);
    }
  }

  void act(Room& room, Seat seat) {
    room.player(seat)->confirms = true;
    const SeatKey key = room.player(seat)->key;
    if (!is_awake(key) || !room.is_in_play()) return;
    const std::string id = std::to_string(now_.time_since_epoch().count());
    if (needs_to_see(room, seat)) {
      apply_command(room, key, {id, command::Seen{room.match.turn_id}}, now_);
    } else if (room.match.game().seat_to_move() == seat && happens(2)) {
      const Cell cell = random_.pick(room.match.game().position.legal_cells());
      apply_command(room, key, {id, command::Play{cell, room.match.turn_id}}, now_);
    }
  }

  void book(const Room& room) {
    const Game& game = room.match.game();
    ++(game.is_over() ? results : call_offs);
    forfeits += room.was_forfeited ? 1 : 0;
    if (!game.is_over()) return;
    for (const Seat seat : both_seats) {
      Pupil& pupil = pupils_.at(room.player(seat)->key);
      if (game.winner() != other(seat)) pupil.points += game.winner() ? 2 : 1;
      pupil.first_move_balance += game.starter == seat ? 1 : -1;
      worst_balance = std::max(worst_balance, std::abs(pupil.first_move_balance));
    }
  }

  void check_pairings() {
    std::set<SeatKey> playing;
    for (const auto& [number, order] : pending(tournament_).games) {
      for (const ReservedSeat& seat : order.seats) {
        EXPECT_TRUE(playing.insert(seat.key).second) << "in two games";
        const bool may_play = pupils_.at(seat.key).is_here &&
                              !tournament_.entrant(seat.number).is_resting && !order.must_stop;
        EXPECT_TRUE(rooms_.contains(number) || may_play) << "paired, but not there";
      }
    }
    const auto is_free = [&](const Entrant& entrant) {
      return tournament_.phase == TournamentPhase::Running && pupils_.at(entrant.key).is_here &&
             !entrant.is_resting && !entrant.is_removed && !playing.contains(entrant.key);
    };
    const bool are_two_free = std::ranges::count_if(tournament_.entrants, is_free) >= 2;
    for (const Entrant& entrant : tournament_.entrants) {
      std::optional<Instant>& since = pupils_.at(entrant.key).unpaired_since;
      since = are_two_free && is_free(entrant) ? std::optional(since.value_or(now_)) : std::nullopt;
      EXPECT_LE(now_ - since.value_or(now_), 10s) << "waits, though another is free";
    }
  }

  int size_;
  Random random_;
  Instant now_{1h};
  Tournament tournament_{"teacher", {.clock = MoveClock::Five, .minutes = 5}};
  std::map<SeatKey, Pupil> pupils_;
  std::map<GameNumber, Room> rooms_;
};

TEST(TournamentSimulation, KeepsEveryRuleFromTwoPupilsToAHundred) {
  int forfeits = 0;
  int call_offs = 0;
  for (int pupils = 2; pupils <= max_tournament_players; pupils += pupils < 16 ? 1 : 7) {
    SCOPED_TRACE(std::to_string(pupils) + " pupils");
    Simulation simulation(pupils, pupils);
    simulation.run();
    EXPECT_GE(simulation.results, pupils);
    EXPECT_LE(simulation.worst_balance, 3);
    forfeits += simulation.forfeits;
    call_offs += simulation.call_offs;
  }
  EXPECT_GT(forfeits, 0);
  EXPECT_GT(call_offs, 0);
}

}  // namespace
}  // namespace ttt
