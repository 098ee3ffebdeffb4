// The coach says only what is true: the checker on every 3x3 position and on seeded games, and the
// right answers in positions where a false word is tempting.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "coach/advice_checker.hpp"
#include "support/positions.hpp"
#include "support/seeds.hpp"

namespace ttt::checker {
namespace {

using coach::HintMessage;
using coach::Outcome;
using coach::Remark;
using coach::Review;
using coach::ReviewedMove;

Review reviewed(const Position& game, std::uint64_t nodes) {
  Budget budget = Budget::of_nodes(nodes);
  return coach::review(game, budget);
}

/// As `tictactoe review` gives it, and checked.
Review usual_review(const char* text) {
  const Position game = position_of(text);
  Review review = reviewed(game, coach::review_nodes(game.rules(), Millis(1'000)));
  AdviceChecker().check_review(game, review);
  return review;
}

coach::Outcomes check_advice(AdviceChecker& checker, const Position& position, Roboto& roboto,
                             std::uint64_t nodes) {
  Budget for_hint = Budget::of_nodes(nodes);
  checker.check_hint(position, coach::hint(position, roboto, for_hint));
  Budget for_outcomes = Budget::of_nodes(nodes);
  coach::Outcomes outcomes = coach::outcomes(position, roboto, for_outcomes);
  checker.check_outcomes(position, outcomes);
  return outcomes;
}

coach::Outcomes advice_at(const char* text) {
  AdviceChecker checker;
  Roboto roboto;
  return check_advice(checker, position_of(text), roboto, 30'000);
}

/// One game that leads to each 3x3 position, finished or not.
std::vector<Position> classic_games() {
  std::vector<Position> games{Position(Shape::classic(), Mark::X)};
  std::set<std::string> seen;
  for (std::size_t index = 0; index < games.size(); ++index) {
    if (games[index].is_finished()) continue;
    for (const Cell cell : games[index].board().empty_cells()) {
      Position next = played(games[index], cell);
      std::string marks;
      for (const Cell each : next.shape().cells()) {
        marks += next.board().at(each) ? to_string(*next.board().at(each)) : ".";
      }
      if (seen.insert(marks).second) games.push_back(std::move(next));
    }
  }
  return games;
}

/// A game between two of the lower levels, with stray moves and passes. One in four is cut short.
Position seeded_game(Shape shape, Random& random) {
  const std::vector levels{Level::Beginner, Level::Easy, Level::Medium};
  const Level x_level = random.pick(levels);
  const Level o_level = random.pick(levels);
  const int strays_in_100 = random.pick(std::vector{0, 10, 40});
  const std::size_t longest = random.below(4) == 0 ? 1 + random.below(20) : 80;
  static Roboto roboto;
  Position game(shape, random.coin() ? Mark::X : Mark::O);
  while (!game.is_finished() && game.moves().size() < longest) {
    Budget budget = Budget::unlimited();
    if (random.below(100) >= strays_in_100) {
      game.play(roboto.choose(game, game.to_move() == Mark::X ? x_level : o_level, random, budget));
    } else {
      game.play(random.below(5) == 0 ? pass : Move(random.pick(game.board().empty_cells())));
    }
  }
  return game;
}

TEST(Truth, HoldsInEveryClassicPosition) {
  AdviceChecker checker;
  Roboto roboto;
  const std::vector<Position> games = classic_games();
  ASSERT_EQ(games.size(), 5478U);
  for (const Position& game : games) {
    const Review review = reviewed(game, 0);
    checker.check_review(game, review);
    EXPECT_TRUE(std::ranges::none_of(review.moves, &ReviewedMove::has_unknown_value));
    if (game.is_finished()) continue;
    Budget budget = Budget::of_nodes(0);
    const coach::Outcomes outcomes = coach::outcomes(game, roboto, budget);
    checker.check_outcomes(game, outcomes);
    const coach::Hint hint = coach::hint(game, roboto, budget);
    EXPECT_EQ(std::tie(hint.cell, hint.message, hint.drawing),
              std::tie(outcomes.hint.cell, outcomes.hint.message, outcomes.hint.drawing));
  }
  EXPECT_EQ(checker.tally().out_of_reach, 0);
  EXPECT_EQ(checker.remarks(), (std::set{Remark::MissedWin, Remark::WinsLater, Remark::Turned,
                                         Remark::Slip, Remark::LetWinGo}));
}

TEST(Truth, HoldsInSeededGamesOnLargerBoardsAtAnyBudget) {
  const std::vector boards{"4x3/3", "4x4/3", "4x4/4", "7x3/4",   "5x5/4",
                           "6x6/4", "7x7/5", "9x9/5", "15x15/5", "20x20/6"};
  AdviceChecker checker;
  for (const std::uint64_t seed : test_seeds(20)) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Random random(seed);
    Position game = seeded_game(shape_of(boards[seed % boards.size()]), random);
    const auto nodes = random.pick(std::vector<std::uint64_t>{0, 1'000, 10'000, 40'000});
    checker.check_review(game, reviewed(game, nodes));

    const int moves = static_cast<int>(game.moves().size());
    for (int back = random.below(std::min(moves, 8)); back >= 0; --back) game.undo();
    Roboto roboto;
    check_advice(checker, game, roboto, nodes / 2);
  }
  const auto [confirmed, out_of_reach] = checker.tally();
  EXPECT_LE(100 * out_of_reach, confirmed);
  RecordProperty("confirmed", confirmed);
  RecordProperty("out_of_reach", out_of_reach);
  RecordProperty("messages", static_cast<int>(checker.messages().size()));
  RecordProperty("remarks", static_cast<int>(checker.remarks().size()));
}

TEST(Truth, AGameLostFromTheStartTurnsWhereTheResistanceWasShortenedMost) {
  std::set<Remark> remarks;
  for (const std::uint64_t seed : test_seeds(30)) {
    Random random(seed);
    Roboto roboto;
    Position game(shape_of("4x3/3"), Mark::X);
    std::vector<int> given_away;
    while (!game.is_finished()) {
      Budget budget = Budget::unlimited();
      const bool is_loser = game.to_move() == Mark::O;
      const Level level = is_loser ? Level::Easy : Level::Master;
      const Cell cell = roboto.choose(game, level, random, budget);
      given_away.push_back(is_loser ? marks_given_away(game, cell) : -1);
      game.play(cell);
    }
    const Review review = reviewed(game, 100'000);
    ASSERT_TRUE(review.decisive) << to_string(game);
    const int most = std::ranges::max(given_away);
    const ReviewedMove& move = review.moves[*review.decisive];
    EXPECT_EQ(given_away[*review.decisive], most) << to_string(game);
    EXPECT_EQ(move.remark, most > 0 ? Remark::Hastened : Remark::LostAnyway) << to_string(game);
    remarks.insert(*move.remark);
  }
  EXPECT_TRUE(remarks.contains(Remark::Hastened));
}

TEST(Truth, TheDecisiveMoveIsTheLosersLastChanceAndNotTheFirstSlip) {
  const Review review = usual_review("a1 b1 c1 b2 a2 b3");
  EXPECT_EQ(review.turned, 1U);
  EXPECT_EQ(review.decisive, 4U);
  EXPECT_EQ(review.moves[4].better->cell, cell_of("b3"));
}

TEST(Truth, InADrawTheDecisiveMoveIsTheLastThatLetAWinGo) {
  EXPECT_EQ(usual_review("a1 b1 c1 b2 b3 a2 c2 c3 a3").decisive, 2U);
}

TEST(Truth, ALoserOnSixBySixIsNeverToldThatNobodyMadeAMistake) {
  const Review review = usual_review("6x6/4/o c3 a1 c4 f1 c2 f6 c5");
  ASSERT_TRUE(review.decisive);
  EXPECT_EQ(review.moves[*review.decisive].mark, Mark::X);
  EXPECT_EQ(review.moves[*review.decisive].remark, Remark::Hastened);
}

TEST(Truth, AMissedWinInOneIsAFactOnEveryBoardWithNoBudget) {
  const Review still_won = reviewed(position_of("6x6/4 c3 a1 c4 f1 c2 f6 d3 a6 c5"), 0);
  EXPECT_EQ(still_won.moves[6].remark, Remark::WinsLater);
  const Review large = reviewed(position_of("15x15/5 h8 a1 c12 b1 e13 c1 m3 d1 n9 o15"), 0);
  EXPECT_EQ(large.moves[9].remark, Remark::MissedWin);
  EXPECT_EQ(large.moves[9].better->cell, cell_of("e1"));
  EXPECT_FALSE(large.moves[9].is_estimate());
}

TEST(Truth, ALostPositionShowsBothWaysAndNeverSaysStopThem) {
  const coach::Hint coming = advice_at("a1 b1 c2 c1 b3").hint;
  EXPECT_EQ(coming.message, HintMessage::ForkComing);
  EXPECT_EQ(coming.drawing.size(), 2U);
  const coach::Hint there = advice_at("b2 b1 a1 c3 a3").hint;
  EXPECT_EQ(there.message, HintMessage::TwoThreats);
  EXPECT_EQ(there.drawing.size(), 2U);
}

TEST(Truth, OutcomesOnALargeBoardTellCellsApartAndAgreeWithTheHint) {
  const auto [cells, hint] = advice_at("15x15/5 h8 i9 g8");
  EXPECT_EQ(hint.value, Value::Unknown);
  EXPECT_EQ(std::ranges::find(cells, hint.cell, &Outcome::cell)->guess, coach::Guess::Good);
  EXPECT_LE(std::ranges::count(cells, coach::Guess::Good, &Outcome::guess), 5);
}

TEST(Review, DoesNotDoubtAMoveThatKeepsAHugeLead) {
  const Position game = position_of("15x15/5 g7 a1 g8 b1 g9 c1 g10 o15");
  Budget budget = Budget::of_nodes(240'000);
  for (const auto& move : coach::review(game, budget, {.graph_nodes = 72'000}).moves) {
    EXPECT_TRUE(move.mark == Mark::O || !move.remark);
  }
}

TEST(Review, BlamesAnEarlierMoveWhenToldThatAPositionWasLostAlready) {
  const Position game = position_of(
      "ultimate a1 c3 i8 g5 b4 f3 i7 h2 f4 i3 g7 b1 e2 e5 d4 c2 g4 b3 d7 a2 c5 h4 d1 a3 a9 c9 h8 "
      "d6 "
      "a7 h1 e1 f2 i5 h5 e6 d9 b7 e3 e7 f1 g3 b8 f5 g6 c7 g1");
  const auto review_with = [&](std::vector<std::size_t> lost_after) {
    Budget budget = Budget::of_nodes(100'000);
    return coach::review(game, budget, {.lost_after = std::move(lost_after)});
  };
  ASSERT_EQ(review_with({}).moves[36].before, Value::Unknown);

  // A count beyond the game is ignored.
  const Review review = review_with({36, 38, 999});
  EXPECT_EQ(review.moves[36].before, Value::Loss);
  EXPECT_FALSE(review.moves[36].remark);
  EXPECT_EQ(review.moves[35].before, Value::Win);
  EXPECT_LT(review.decisive.value(), 36U);
  EXPECT_EQ(review.moves[review.decisive.value()].mark, Mark::X);
}

TEST(Review, NamesTheMoveThatCostMostWhenTheProofComesLate) {
  const Position game = position_of(
      "ultimate f3 h8 f4 i2 i6 i8 i5 i4 h2 d5 c6 g8 c5 h4 f1 i1 h1 f2 h5 d4 b1 e2 e5 d6 c9 g4 c1 "
      "i3");
  Budget budget = Budget::of_nodes(100'000);
  const Review review = coach::review(game, budget, {.graph_nodes = 50'000});
  const std::size_t costliest = review.costliest.value();
  const std::size_t decisive = review.decisive.value();
  const auto cost_of = [&](std::size_t index) {
    return review.chances[index].thousandths - review.chances[index + 1].thousandths;
  };
  EXPECT_LT(costliest, decisive);
  EXPECT_EQ(review.moves[costliest].mark, Mark::X);
  EXPECT_EQ(review.moves[costliest].remark, Remark::Doubtful);
  EXPECT_GT(cost_of(costliest), cost_of(decisive));
}

}  // namespace
}  // namespace ttt::checker
