#include "records/writer.hpp"

#include <gtest/gtest.h>

#include "records/reading.hpp"
#include "rules/random.hpp"
#include "support/seeds.hpp"

namespace ttt::records {
namespace {

Position random_record_game(Random& random) {
  const Rules rules =
      random.below(4) == 0 ? Rules(random.pick(named_variants)) : Rules(random.pick(all_shapes()));
  Position game(rules, random.below(4) == 0 ? Mark::O : Mark::X);
  const bool passes = random.below(4) == 0 && !game.check(pass);
  for (int moves = random.below(40); moves > 0 && !game.is_finished(); --moves) {
    game.play(passes && random.below(4) == 0 ? pass : Move(random.pick(game.legal_cells())));
  }
  return game;
}

TEST(Writer, EveryGameReadsBackTheSameInEveryFormat) {
  int in_pos = 0;
  for (const std::uint64_t seed : test_seeds(300)) {
    Random random(seed);
    Record record{random_record_game(random)};
    const std::string notation = to_string(record.game);
    record.set_up_moves = random.below(static_cast<int>(record.game.moves().size()) + 1);
    EXPECT_EQ(reading_of(notation), notation);
    EXPECT_EQ(reading_of(to_sgf(record)), notation) << to_sgf(record);
    if (const auto pos = to_pos(record.game)) {
      EXPECT_EQ(reading_of(*pos, to_string(record.game.rules())), notation);
      ++in_pos;
    }
  }
  EXPECT_GT(in_pos, 0);
}

TEST(Writer, SgfKeepsTheSetUpNamesAndComments) {
  const std::string text =
      "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[15x15/5]PB[A\\]\\\\]PW[é]AB[aa][bb]AW[cc]PL[W]C[one\ntwo]"
      ";W[hh];B[]C[(;B[aa\\])])";
  EXPECT_EQ(to_sgf(records_in(text).at(0)), text);
}

TEST(Writer, PosHasOnlyCells) {
  EXPECT_EQ(to_pos(position_of("15x15 h8 i9 h10")), "h8i9h10");
  for (const char* text : {"15x15", "15x15/o h8", "15x15 h8 pass"}) {
    EXPECT_EQ(to_pos(position_of(text)), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace ttt::records
