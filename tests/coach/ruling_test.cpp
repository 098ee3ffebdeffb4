#include "coach/ruling.hpp"

#include <gtest/gtest.h>

namespace ttt::coach {
namespace {

constexpr Cell played{6, 8};
constexpr Cell better{7, 7};
constexpr Cell other{7, 6};

constexpr Doubt guess{played, Value::Unknown, true, better, Value::Unknown};
constexpr Doubt missed_win{played, Value::Win, false, better, Value::Win};
constexpr Doubt missed_draw{played, Value::Draw, false, better, Value::Draw};

AnalysedLine unproved(Cell cell) { return {{cell}}; }
AnalysedLine proved(Cell cell, Value value, std::optional<int> marks = {}) {
  return {{cell}, value, Chance::of(value), marks};
}
AnalysedLine wins(Cell cell, int marks) { return proved(cell, Value::Win, marks); }

Ruling ruling(const Doubt& doubt, std::vector<AnalysedLine> lines) {
  return rule_on(doubt, {.lines = std::move(lines)});
}

TEST(Ruling, AGuessedBetterMoveStandsOnlyWhileItIsTheFirst) {
  EXPECT_EQ(ruling(guess, {unproved(better), unproved(played)}), Ruling::Upheld);
  EXPECT_EQ(ruling(guess, {unproved(other), unproved(better)}), Ruling::OtherMove);
}

TEST(Ruling, AProvedBetterMoveNeedNotBeTheFirst) {
  EXPECT_EQ(ruling(missed_draw, {proved(other, Value::Draw), proved(better, Value::Draw)}),
            Ruling::Upheld);
}

TEST(Ruling, WhereAMoveWinsTheBetterMoveMustWinAsFast) {
  EXPECT_EQ(ruling(guess, {wins(other, 5), wins(better, 5)}), Ruling::Upheld);
  EXPECT_EQ(ruling(guess, {wins(other, 4), wins(better, 5)}), Ruling::OtherMove);
  EXPECT_EQ(ruling(guess, {proved(other, Value::Win), unproved(better)}), Ruling::OtherMove);
}

TEST(Ruling, AProofClearsAMoveThatWasOnlyGuessedToBeWrong) {
  EXPECT_EQ(ruling(guess, {wins(better, 4), wins(played, 9)}), Ruling::StillWins);
  EXPECT_EQ(ruling(guess, {proved(better, Value::Loss, 4), proved(played, Value::Loss, 2)}),
            Ruling::LostEarlier);
  EXPECT_EQ(ruling(missed_win, {wins(better, 1), wins(played, 2)}), Ruling::Upheld);
}

TEST(Ruling, APassIsNeverTakenForAWinningMove) {
  Doubt pass = guess;
  pass.played.reset();
  EXPECT_EQ(ruling(pass, {wins(better, 4), wins(played, 9)}), Ruling::Upheld);
}

}  // namespace
}  // namespace ttt::coach
