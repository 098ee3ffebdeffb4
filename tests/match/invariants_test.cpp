// Random commands against the match, with everything that must hold checked after each one.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "match/tally.hpp"
#include "protocol/save.hpp"
#include "support/naive_referee.hpp"
#include "support/seeds.hpp"

namespace ttt {
namespace {

/// Any of the four games, but mostly on small boards, where games end often.
Rules random_rules(Random& random) {
  if (random.coin()) return Rules(random.pick(named_variants));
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
  // Presets and links change several settings at once.
  do {
    switch (random.below(8)) {
      case 0:
      case 1: change.opponent = static_cast<Opponent>(random.below(2)); break;
      case 2: change.board = random_rules(random); break;
      case 3: change.mark = static_cast<MarkChoice>(random.below(3)); break;
      case 4: change.first = static_cast<FirstMove>(random.below(5)); break;
      case 5: change.clock = random.pick(clocks); break;
      case 6: change.level = random.pick(levels_by_strength); break;
      default: change.next = static_cast<NextGame>(random.below(2));
    }
  } while (random.coin());
  return change;
}

Command random_command(const Match& match, Random& random) {
  const Position& position = match.game().position;
  switch (random.below(match.game().is_over() || match.game().awaits_start ? 15 : 50)) {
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
    case 14: return random.coin() ? Command(command::ResetScore{}) : command::Reopen{};
    default: return command::Play{random.pick(position.legal_cells()), match.turn_id};
  }
}

/// Remembers each opponent's game and score as a person's latest move or undo left them, and checks
/// that a player can still get there by choosing that opponent and pressing Undo.
class Recall {
 public:
  void follow(const Command& command, Actor actor, const View& after) {
    const bool is_own = std::holds_alternative<command::Undo>(command) ||
                        (std::holds_alternative<command::Play>(command) && actor == Actor::Local);
    const bool has_own_mark = after.position.board().mark_count() > 1;
    if (is_own) {
      wanted_.erase(after.settings.opponent);
      if (has_own_mark && !is_brought_back(after)) wanted_.emplace(after.settings.opponent, after);
    }
  }

  void check(const MatchFixture& fixture) const {
    for (const auto& [opponent, wanted] : wanted_) {
      MatchFixture copy = fixture;
      copy.match = *read_save(write_save(fixture.match), Random(0));
      bool is_found = false;
      for (int presses = 0; presses < 5 && !is_found; ++presses) {
        copy.send(command::Configure{.opponent = opponent});
        MatchFixture at_level = copy;
        at_level.send(command::Configure{.level = wanted.settings.level});
        is_found = continues(wanted, at_level.current_view());
        copy.send(command::Undo{});
      }
      EXPECT_TRUE(is_found) << to_string(wanted.position) << " is lost";
    }
  }

 private:
  /// The computer may have answered since, and the clock may have passed a turn.
  static bool continues(const View& wanted, const View& shown) {
    return to_string(shown.position).starts_with(to_string(wanted.position)) &&
           shown.seats[0].mark == wanted.seats[0].mark &&
           std::ranges::equal(points_of(shown), points_of(wanted), std::greater_equal{});
  }

  std::map<Opponent, View> wanted_;
};

/// Undo straight after a command that first discards a game undoes all of that command.
void check_undo_after_discard(const View& before, const MatchFixture& fixture) {
  const View after = fixture.current_view();
  if (!after.actions.bring_back || before.settings.opponent != after.settings.opponent) {
    return;
  }
  MatchFixture copy = fixture;
  copy.send(command::Undo{});
  EXPECT_EQ(copy.current_view().position, before.position);
  EXPECT_EQ(copy.current_view().settings, before.settings);
  EXPECT_EQ(points_of(copy.current_view()), points_of(before));
}

void check_view(const MatchFixture& fixture) {
  const View shown = fixture.current_view();
  const Pending due = fixture.current_pending();
  const Board& board = shown.position.board();
  const NaiveVerdict verdict = naive_verdict(shown.position);
  EXPECT_EQ(shown.is_over, verdict.is_over);
  EXPECT_EQ(shown.status.code == Status::Code::Won, verdict.winner.has_value());
  EXPECT_TRUE(!verdict.winner ||
              shown.seats[static_cast<int>(shown.status.seat)].mark == verdict.winner);
  EXPECT_TRUE(shown.position.rules().is_standard() ||
              std::ranges::count(shown.position.moves(), pass) == 0);
  for (const CellView& cell : board_view(shown.position, shown.actions.play).cells) {
    EXPECT_EQ(cell.is_playable,
              shown.actions.play && std::ranges::binary_search(verdict.legal_cells, cell.cell));
  }
  EXPECT_NE(shown.seats[0].mark, shown.seats[1].mark);
  const bool is_ready = shown.status.code == Status::Code::Ready;
  const bool hides_toss = shown.is_paused && shown.status.code == Status::Code::Tossed &&
                          shown.seats[1].is_computer && shown.seats[1].is_to_move;
  EXPECT_EQ(int{shown.is_over} + int{is_ready} + int{hides_toss} + int{shown.actions.play} +
                int{due.think.has_value()},
            1)
      << "the game is over or yet to begin, or exactly one of a person and the computer is to move";
  EXPECT_TRUE(!is_ready || (shown.actions.start && !due.deadline && board.mark_count() == 0));
  for (const SeatView& seat : shown.seats) {
    EXPECT_EQ(seat.is_to_move,
              !shown.is_over && !is_ready && seat.mark == shown.position.to_move());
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
              loaded->revision == match.revision && loaded->turn_id == match.turn_id &&
              loaded->discarded == match.discarded &&
              loaded->discarded_aside == match.discarded_aside);
}

/// What holds of a game that has just been set up.
void check_opening(const View& shown) {
  if (shown.events.empty()) return;
  const Event::Kind kind = shown.events.back().kind;
  const Settings& settings = shown.settings;
  if (kind != Event::Kind::Began) return;
  EXPECT_EQ(shown.status.code == Status::Code::Ready,
            settings.first == FirstMove::Coin && settings.clock != MoveClock::Off);
  EXPECT_TRUE(settings.first != FirstMove::X || shown.position.first() == Mark::X);
}

/// A player who `is_idle` often lets the time run out.
Command wait_and_choose(MatchFixture& fixture, bool is_idle, Random& random) {
  const bool waits = random.below(is_idle ? 2 : 8) == 0;
  fixture.now += Millis(waits ? random.below(9'000) - 1'000 : 100);
  return waits && random.coin() ? command::Tick{} : random_command(fixture.match, random);
}

TEST(Match, KeepsItsInvariantsUnderRandomCommands) {
  std::map<Event::Kind, int> seen_events;
  for (const std::uint64_t seed : test_seeds(60)) {
    Random random(seed);
    MatchFixture fixture({.clock = MoveClock::Five}, to_string(random_rules(random)));
    Tally tally;
    Recall recall;
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", at " + fixture.position());
      const Command command = wait_and_choose(fixture, seed % 4 == 0, random);
      const View before = fixture.current_view();
      const bool is_play = std::holds_alternative<command::Play>(command);
      const bool is_computer = is_play && fixture.current_pending().think && random.below(10) > 0;
      const Actor actor = is_computer ? Actor::Computer : Actor::Local;
      const bool had_discarded = fixture.match.discarded.has_value();
      if (fixture.send(command, actor)) continue;

      const View after = fixture.current_view();
      EXPECT_EQ(after.revision, before.revision + 1);
      EXPECT_GE(after.turn_id, before.turn_id);
      EXPECT_TRUE(after.position == before.position || after.turn_id > before.turn_id);
      tally.follow(before, command, actor, after);
      recall.follow(command, actor, after);
      if (!is_play) recall.check(fixture);
      if (!had_discarded) check_undo_after_discard(before, fixture);
      check_view(fixture);
      check_opening(after);
      if (round % 10 == 0) check_save(fixture.match);
      for (const Event& event : after.events) ++seen_events[event.kind];
    }
  }
  EXPECT_EQ(seen_events.size(), 11U) << "the commands must reach every kind of event";
}

}  // namespace
}  // namespace ttt
