// Random commands against the match, with everything that must hold checked after each one.

#include <algorithm>
#include <array>
#include <map>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "protocol/save.hpp"

namespace ttt {
namespace {

/// Mostly small boards, where games end often.
Shape random_shape(Random& random) {
  const int most = random.below(6) == 0 ? Shape::max_side : 5;
  for (;;) {
    const int width = 3 + random.below(most - 2);
    const int height = 3 + random.below(most - 2);
    if (const auto shape = Shape::make(width, height, 3 + random.below(4))) return *shape;
  }
}

command::Configure random_settings(Random& random) {
  constexpr std::array clocks{MoveClock::Off, MoveClock::Five, MoveClock::Sixty};
  command::Configure change{.at_once = random.coin()};
  switch (random.below(7)) {
    case 0: change.opponent = static_cast<Opponent>(random.below(2)); break;
    case 1: change.level = random.pick(all_levels); break;
    case 2: change.board = random_shape(random); break;
    case 3: change.mark = static_cast<MarkChoice>(random.below(3)); break;
    case 4: change.first = static_cast<FirstMove>(random.below(4)); break;
    case 5: change.clock = random.pick(clocks); break;
    default: change.next = static_cast<NextGame>(random.below(2));
  }
  return change;
}

Command random_command(const Match& match, Random& random) {
  const Position& position = match.game().position;
  switch (random.below(match.game().is_over() ? 14 : 60)) {
    case 0: return command::NewGame{};
    case 1: return command::Start{};
    case 2: return command::Pause{};
    case 3:
    case 4: return command::Resume{};
    case 5:
    case 6: return command::Undo{};
    case 7:
    case 8: return random_settings(random);
    case 9: return random.below(8) == 0 ? Command(command::ClearScores{}) : command::Tick{};
    case 10:
    case 11: return command::Tick{};
    case 12: return command::Play{{0, 0}, TurnId{random.below(50)}};
    case 13: return command::Play{{random.below(22) - 1, random.below(5) - 1}, match.turn_id};
    default: return command::Play{random.pick(position.board().empty_cells()), match.turn_id};
  }
}

bool is_naively_over(const Board& board) {
  if (naive_winner(board) || board.is_full()) return true;
  if (board.shape() == Shape::classic()) return false;
  // A draw is certain when neither mark would win even if it were given every empty cell.
  for (const Mark mark : {Mark::X, Mark::O}) {
    Board filled = board;
    for (const Cell cell : board.empty_cells()) filled.place(cell, mark);
    if (naive_winner(filled)) return false;
  }
  return true;
}

/// Counts results by watching games end and be reopened, apart from the match's own count.
class Tally {
 public:
  void follow(const View& before, const Command& command, const View& after) {
    if (std::holds_alternative<command::ClearScores>(command)) results_.clear();
    std::vector<int>& results = results_[after.settings.opponent];
    if (std::holds_alternative<command::Play>(command) && after.is_over) {
      const std::optional<Mark> winner = naive_winner(after.position.board());
      results.push_back(winner ? static_cast<int>(winner != after.seats[0].mark) : draw);
    }
    const bool reopens = std::holds_alternative<command::Undo>(command) && before.is_over;
    if (reopens && !results.empty()) results.pop_back();

    EXPECT_EQ(after.seats[0].wins, std::ranges::count(results, 0));
    EXPECT_EQ(after.seats[1].wins, std::ranges::count(results, 1));
    EXPECT_EQ(after.draws, std::ranges::count(results, draw));
  }

 private:
  static constexpr int draw = 2;
  std::map<Opponent, std::vector<int>> results_;
};

void check_view(const MatchFixture& fixture) {
  const View shown = fixture.current_view();
  const Pending due = fixture.current_pending();
  const Board& board = shown.position.board();
  EXPECT_EQ(shown.is_over, is_naively_over(board));
  EXPECT_EQ(shown.status.code == Status::Code::Won, naive_winner(board).has_value());
  EXPECT_NE(shown.seats[0].mark, shown.seats[1].mark);
  EXPECT_EQ(int{shown.is_over} + int{shown.actions.play} + int{due.think.has_value()}, 1)
      << "the game is over, or exactly one of a person and the computer is to move";
  for (const SeatView& seat : shown.seats) {
    EXPECT_EQ(seat.is_to_move, !shown.is_over && seat.mark == shown.position.to_move());
  }
  if (shown.clock) {
    EXPECT_GE(shown.clock->left, Millis::zero());
    EXPECT_LE(shown.clock->left, shown.clock->limit);
    EXPECT_EQ(shown.clock->is_running, due.deadline && !shown.is_over);
  }
  EXPECT_EQ(shown.actions.undo, !MatchFixture(fixture).send(command::Undo{}));
  EXPECT_EQ(shown.actions.start, !MatchFixture(fixture).send(command::Start{}));
}

void check_save(const Match& match) {
  const auto loaded = read_save(write_save(match), Random(0));
  ASSERT_TRUE(loaded) << loaded.error().message;
  EXPECT_TRUE(loaded->settings == match.settings && loaded->table == match.table &&
              loaded->set_aside == match.set_aside && loaded->timer == match.timer &&
              loaded->revision == match.revision && loaded->turn_id == match.turn_id);
}

TEST(Match, KeepsItsInvariantsUnderRandomCommands) {
  std::map<Event::Kind, int> seen_events;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    MatchFixture fixture({.clock = MoveClock::Five}, to_string(random_shape(random)));
    Tally tally;
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", at " + fixture.position());
      fixture.now += Millis(random.below(8) == 0 ? random.below(9'000) - 1'000 : 100);
      const View before = fixture.current_view();
      const Command command = random_command(fixture.match, random);
      const bool is_play = std::holds_alternative<command::Play>(command);
      const bool is_computer = is_play && fixture.current_pending().think && random.below(10) > 0;
      if (fixture.send(command, is_computer ? Actor::Computer : Actor::Local)) continue;

      const View after = fixture.current_view();
      EXPECT_EQ(after.revision, before.revision + 1);
      EXPECT_GE(after.turn_id, before.turn_id);
      EXPECT_TRUE(after.position == before.position || after.turn_id > before.turn_id);
      tally.follow(before, command, after);
      check_view(fixture);
      if (round % 10 == 0) check_save(fixture.match);
      for (const Event& event : after.events) ++seen_events[event.kind];
    }
  }
  EXPECT_EQ(seen_events.size(), 8U) << "the commands must reach every kind of event";
}

}  // namespace
}  // namespace ttt
