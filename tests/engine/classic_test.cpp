#include "engine/classic.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace ttt {
namespace {

std::vector<Cell> choices(const Position& position, Level level) {
  Random random(1);
  return classic_choice(position, level, random).cells;
}

std::string named_choices(std::string_view position, Level level) {
  std::string names;
  for (const Cell cell : choices(position_of(position), level)) {
    names += (names.empty() ? "" : " ") + to_string(cell);
  }
  return names;
}

Position after(Position position, Move move) {
  position.play(move);
  return position;
}

/// A key that is equal for positions that differ only in the order of their moves.
std::string picture_of(const Position& position) {
  std::string picture(to_string(position.to_move()));
  for (const Cell cell : position.shape().cells()) {
    const auto mark = position.board().at(cell);
    picture += mark ? to_string(*mark) : ".";
  }
  return picture;
}

/// Every position that can arise between `level` as O and a person who may also pass.
void reach(const Position& position, Level level, std::map<std::string, Position>& reached) {
  if (!reached.emplace(picture_of(position), position).second || position.is_finished()) return;
  const bool is_persons_turn = position.to_move() == Mark::X;
  if (is_persons_turn) reach(after(position, pass), level, reached);
  for (const Cell cell :
       is_persons_turn ? position.board().empty_cells() : choices(position, level)) {
    reach(after(position, cell), level, reached);
  }
}

std::map<std::string, Position> reachable_against(Level level) {
  std::map<std::string, Position> reached;
  for (const Mark first : {Mark::X, Mark::O}) {
    reach(Position(Shape::classic(), first), level, reached);
  }
  return reached;
}

auto endings_won_by(Mark mark, Level level) {
  return std::ranges::count_if(reachable_against(level),
                               [&](const auto& entry) { return entry.second.winner() == mark; });
}

TEST(Classic, MasterNeverLosesWhateverIsPlayedOrPassed) {
  EXPECT_EQ(endings_won_by(Mark::X, Level::Master), 0);
  EXPECT_GT(endings_won_by(Mark::O, Level::Master), 0);
}

TEST(Classic, HardCanBeBeaten) { EXPECT_GT(endings_won_by(Mark::X, Level::Hard), 0); }

/// A multiple of every product of reply counts.
constexpr std::int64_t certain = 362'880;

/// Master's chance, as O, of beating a random player. All of its choices must be equally good.
std::int64_t chance_of_winning(const Position& position) {
  if (position.is_finished()) return position.winner() == Mark::O ? certain : 0;
  const bool is_masters_turn = position.to_move() == Mark::O;
  const auto cells =
      is_masters_turn ? choices(position, Level::Master) : position.board().empty_cells();
  std::int64_t sum = 0;
  std::int64_t best = 0;
  for (const Cell cell : cells) {
    const std::int64_t chance = chance_of_winning(after(position, cell));
    sum += chance;
    best = std::max(best, chance);
  }
  EXPECT_EQ(sum % std::ssize(cells), 0);
  if (is_masters_turn) {
    EXPECT_EQ(sum, best * std::ssize(cells)) << to_string(position);
  }
  return sum / std::ssize(cells);
}

TEST(Classic, MasterBeatsARandomPlayerAsOftenAsASafePlayerCan) {
  EXPECT_EQ(chance_of_winning(position_of("3x3/3/o")) * 192, certain * 191);
  EXPECT_EQ(chance_of_winning(position_of("3x3/3")) * 945, certain * 866);
}

/// Whether O can force a win with at most `moves` more marks.
bool o_wins_within(const Position& position, int moves) {
  if (position.is_finished() || moves == 0) return position.winner() == Mark::O;
  const bool is_os_turn = position.to_move() == Mark::O;
  const auto wins = [&](Cell cell) {
    return o_wins_within(after(position, cell), is_os_turn ? moves - 1 : moves);
  };
  const auto cells = position.board().empty_cells();
  return is_os_turn ? std::ranges::any_of(cells, wins) : std::ranges::all_of(cells, wins);
}

TEST(Classic, MasterWinsAsFastAsItCan) {
  EXPECT_EQ(named_choices("c3 b2 b3 a3 b1", Level::Master), "c1");
  for (const auto& [picture, position] : reachable_against(Level::Master)) {
    if (position.is_finished() || position.to_move() != Mark::O) continue;
    for (int moves = 1; moves <= 3; ++moves) {
      if (!o_wins_within(position, moves)) continue;
      for (const Cell cell : choices(position, Level::Master)) {
        EXPECT_TRUE(o_wins_within(after(position, cell), moves - 1)) << to_string(position);
      }
      break;
    }
  }
}

TEST(Classic, MasterKeepsTheDrawWhereRuleListsLose) {
  for (const char* text : {"a1 b2 b3", "a1 b2 c3"}) {
    std::map<std::string, Position> reached;
    reach(position_of(text), Level::Master, reached);
    for (const auto& [picture, position] : reached) EXPECT_NE(position.winner(), Mark::X) << text;
  }
  EXPECT_EQ(named_choices("a1 b2 c3", Level::Master), "b1 a2 c2 b3");
}

TEST(Classic, MasterBlocksEvenWhenLost) {
  EXPECT_EQ(named_choices("a1 b1 b2", Level::Master), "c3");
  EXPECT_EQ(named_choices("3x3/3/o a1 a3 b3 c2 c3 b2", Level::Master), "c1 a2");
  for (const auto& [picture, position] : reachable_against(Level::Beginner)) {
    if (position.is_finished()) continue;
    const auto finishes_for = [&board = position.board()](Mark mark) {
      return [&board, mark](Cell cell) { return board.completes_line(cell, mark); };
    };
    const auto empty = position.board().empty_cells();
    const auto blocks = finishes_for(other(position.to_move()));
    if (std::ranges::any_of(empty, finishes_for(position.to_move()))) continue;
    if (std::ranges::none_of(empty, blocks)) continue;
    EXPECT_TRUE(std::ranges::all_of(choices(position, Level::Master), blocks)) << picture;
  }
}

TEST(Classic, HardFollowsItsRulesInOrder) {
  EXPECT_EQ(named_choices("a1 a2 b1 b2", Level::Hard), "c1");
  EXPECT_EQ(named_choices("a1 a2 b1", Level::Hard), "c1");
  EXPECT_EQ(named_choices("b1 c2 a2 b3", Level::Hard), "a1");
  EXPECT_EQ(named_choices("a1", Level::Hard), "b2");
  EXPECT_EQ(named_choices("b2", Level::Hard), "a1 c1 a3 c3");
}

TEST(Classic, EasyAlwaysWinsAndBlocksHalfOfTheTime) {
  const Position can_win = position_of("a1 a2 b1 b2");
  const Position must_block = position_of("a1 a2 b1");
  Random random(2);
  int blocks = 0;
  for (int round = 0; round < 1000; ++round) {
    EXPECT_EQ(classic_choice(can_win, Level::Easy, random).cells, std::vector{cell_of("c1")});
    if (random.pick(classic_choice(must_block, Level::Easy, random).cells) == cell_of("c1"))
      ++blocks;
  }
  EXPECT_NEAR(blocks, 500, 50);
}

TEST(Classic, EveryLevelOffersOnlyEmptyCellsAlsoAfterPasses) {
  Random random(3);
  for (const auto& [picture, position] : reachable_against(Level::Beginner)) {
    if (position.is_finished() || position.to_move() != Mark::O) continue;
    for (const Level level : levels_by_strength) {
      const auto cells = classic_choice(position, level, random).cells;
      ASSERT_FALSE(cells.empty()) << picture;
      ASSERT_TRUE(std::ranges::includes(position.board().empty_cells(), cells)) << picture;
    }
  }
}

/// Two points for a win and one for a draw.
int points_against_medium(Level level) {
  Random random(4);
  int points = 0;
  for (int game = 0; game < 2000; ++game) {
    Position position(Shape::classic(), game % 2 == 0 ? Mark::X : Mark::O);
    while (!position.is_finished()) {
      const Level player = position.to_move() == Mark::O ? level : Level::Medium;
      position.play(random.pick(classic_choice(position, player, random).cells));
    }
    if (position.winner() != Mark::X) points += position.winner() ? 2 : 1;
  }
  return points;
}

TEST(Classic, EachLevelScoresMoreAgainstMediumThanTheOneBelow) {
  int below = -1;
  for (const Level level : levels_by_strength) {
    const int points = points_against_medium(level);
    EXPECT_GT(points, below) << to_string(level);
    below = points;
  }
}

}  // namespace
}  // namespace ttt
