#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string>

#include <gtest/gtest.h>

#include "engine/search/engine.hpp"
#include "engine/search/tactics.hpp"
#include "engine/solver/solver.hpp"
#include "support/positions.hpp"

namespace ttt::search {
namespace {

constexpr std::size_t table_bytes = std::size_t{1} << 18;

/// Marks, and a pass now and then, scattered over a small patch so that rows arise. Nobody has won.
Position random_position(Shape shape, int moves, Random& random) {
  const Cell corner = random.pick(shape.cells());
  Position position(shape, random.coin() ? Mark::X : Mark::O);
  for (int move = 0; move < moves; ++move) {
    const Cell cell{(corner.column + random.below(7)) % shape.width(),
                    (corner.row + random.below(7)) % shape.height()};
    if (random.below(12) == 0) position.play(pass);
    if (position.check(cell)) continue;
    position.play(cell);
    if (position.is_finished()) position.undo();
  }
  return position;
}

/// The cells that can share a row with `cell`, which is marked: `x` own, `.` empty, `#` closed.
std::string stretch_of(const Board& board, Cell cell, Direction direction, Mark mark) {
  std::string stretch;
  const int reach = board.shape().line_length() - 1;
  for (int steps = -reach; steps <= reach; ++steps) {
    const Cell there = advance(cell, direction, steps);
    if (!board.shape().contains(there) || board.at(there) == other(mark)) {
      stretch += '#';
    } else {
      stretch += steps == 0 || board.at(there) ? 'x' : '.';
    }
  }
  return stretch;
}

/// The pattern by its definition, without widths, and with all that is below a three as One.
Pattern naive_pattern(std::string stretch, int marks_to_try = 2) {
  if (stretch.find(std::string(stretch.size() / 2 + 1, 'x')) != std::string::npos)
    return Pattern::Five;
  std::vector<Pattern> next;
  for (char& cell : stretch) {
    if (cell != '.' || marks_to_try == 0) continue;
    cell = 'x';
    next.push_back(naive_pattern(stretch, marks_to_try - 1));
    cell = '.';
  }
  const auto ways = [&](Pattern pattern) { return std::ranges::count(next, pattern); };
  if (ways(Pattern::Five) > 0) return ways(Pattern::Five) > 1 ? Pattern::OpenFour : Pattern::Four;
  if (ways(Pattern::OpenFour) > 0) return Pattern::OpenThree;
  return ways(Pattern::Four) > 0 ? Pattern::Three : Pattern::One;
}

Pattern simplified(Pattern pattern) {
  if (pattern == Pattern::WideThree) return Pattern::OpenThree;
  return pattern < Pattern::Three ? Pattern::One : pattern;
}

void expect_patterns(const PatternBoard& board, const Position& position, Cell cell, Mark mark) {
  for (int direction = 0; direction < 4; ++direction) {
    const std::string stretch = stretch_of(position.board(), cell, directions[direction], mark);
    EXPECT_EQ(simplified(pattern_along(board.pattern_code(square_of(cell), mark), direction)),
              naive_pattern(stretch))
        << stretch << " at " << to_string(cell) << " in " << to_string(position);
  }
}

void expect_threat_counts(const PatternBoard& board, Mark mark) {
  std::array<int, threat_count> counts{};
  SquareSet fours;
  Threat best = Threat::None;
  board.empty_squares().for_each([&](Square square) {
    const Threat threat = threat_of(board.pattern_code(square, mark));
    ++counts[static_cast<int>(threat)];
    if (threat >= Threat::Four) fours.insert(square);
    best = std::max(best, threat);
  });
  for (int threat = 1; threat < threat_count; ++threat) {
    EXPECT_EQ(board.count(mark, static_cast<Threat>(threat)), counts[threat]);
  }
  EXPECT_EQ(board.fours(mark), fours);
  EXPECT_EQ(board.best_threat(mark), best);
}

/// The evaluation as weights.hpp defines it, from scratch and with no vectors.
Score recounted_eval(const PatternBoard& board) {
  const Weights& weights = tuned_weights;
  const auto channel = [](PatternCode code, const auto& table, int index) {
    int sum = 0;
    for (const int term : terms_of(code)) sum += table[term][index];
    return static_cast<int>(std::lround(sum / 8.0));
  };
  std::array<int, eval_channel_count> sums{};
  board.empty_squares().for_each([&](Square square) {
    const PatternCode own = board.pattern_code(square, board.mover());
    const PatternCode theirs = board.pattern_code(square, board.opponent());
    if (!counts_in_eval(own) && !counts_in_eval(theirs)) return;
    for (int i = 0; i < eval_channel_count; ++i) {
      const int sum = channel(own, weights.mover, i) + channel(theirs, weights.opponent, i);
      sums[i] += i < linear_channel_count ? sum : std::max(sum, 0);
    }
  });

  const auto unit = [&](int index) {
    const int input =
        std::inner_product(sums.begin(), sums.end(), weights.hidden[index].begin(), 0);
    return (input >> 10) + weights.bias[board.context()][index];
  };
  int logit = unit(hidden_count) * weight_scale;
  for (int index = 0; index < hidden_count; ++index) {
    logit += std::max(unit(index), 0) * weights.output[board.context()][index];
  }
  return std::clamp(logit / (weight_scale * weight_scale / score_per_logit), -max_eval, max_eval);
}

TEST(PatternBoard, AgreesWithARecountAfterMovesPassesAndUndos) {
  Random random(1);
  Engine engine(0);
  for (const char* name :
       {"3x3/3", "20x3/3", "3x20/4", "6x6/4", "7x4/5", "15x15/5", "20x20/5", "5x11/6", "20x20/6"}) {
    for (int round = 0; round < 4; ++round) {
      Position position = random_position(shape_of(name), 50, random);
      PatternBoard board = engine.board_of(position);
      for (int undos = random.below(static_cast<int>(position.moves().size())); undos > 0;
           --undos) {
        position.undo();
        board.undo();
        // The sums are brought up to date only when they are asked for.
        if (random.coin()) board.evaluate();
      }
      if (const Cell cell = random.pick(position.legal_cells());
          !position.board().completes_line(cell, position.to_move())) {
        position.play(cell);
        board.play(square_of(cell));
      }
      for (const Mark mark : {Mark::X, Mark::O}) {
        board.nearby_squares().for_each(
            [&](Square square) { expect_patterns(board, position, cell_of(square), mark); });
        expect_threat_counts(board, mark);
      }
      EXPECT_EQ(board.mover(), position.to_move());
      EXPECT_EQ(board.evaluate(), recounted_eval(board));
    }
  }
}

TEST(PatternBoard, HasOneKeyForAPositionHoweverItArose) {
  Engine engine(0);
  const auto key = [&](const char* text) { return engine.board_of(position_of(text)).key(); };
  EXPECT_EQ(key("9x9/5 a1 b2 c3 d4"), key("9x9/5 c3 d4 pass pass a1 b2"));
  EXPECT_EQ(key("9x9/5 a1 b2"), key("9x9/5/o b2 a1 pass"));
  EXPECT_NE(key("9x9/5 a1 b2"), key("9x9/5 a1 b2 pass"));
  EXPECT_NE(key("9x9/5 a1 b2"), key("9x9/5 b2 a1"));
}

/// The candidate moves in reading order.
std::string candidates_in(const char* text) {
  Engine engine(0);
  std::string cells;
  candidate_moves(engine.board_of(position_of(text))).for_each([&](Square square) {
    cells += to_string(cell_of(square)) + ' ';
  });
  return cells;
}

TEST(Tactics, AThreatLeavesOnlyItsAnswers) {
  EXPECT_EQ(candidates_in("9x9/5 b5 a5 c5 a1 d5 i1 e5"), "f5 ");
  EXPECT_EQ(candidates_in("9x9/5 d5 a1 e5 i1 f5"), "c5 g5 ");
  EXPECT_EQ(candidates_in("9x9/5 c5 a1 d5 i1 f5"), "b5 e5 g5 ");
  EXPECT_EQ(candidates_in("9x9/5 i9 a1 d5 b1 e5 c1 f5"), "d1 e1 c5 g5 ");
}

TEST(Tactics, EveryMoveThatAThreatRulesOutLoses) {
  Random random(2);
  Engine engine(0);
  int ruled_out = 0;
  for (const char* name : {"6x6/4", "9x9/5", "9x9/6"}) {
    for (int round = 0; round < 150; ++round) {
      const Position position = random_position(shape_of(name), 5 + random.below(30), random);
      PatternBoard board = engine.board_of(position);
      if (tactical_score(board, 0) || board.best_threat(board.opponent()) < Threat::FourThree)
        continue;
      const SquareSet candidates = candidate_moves(board);
      for (const Cell cell : position.board().empty_cells()) {
        if (candidates.contains(square_of(cell))) continue;
        ++ruled_out;
        board.play(square_of(cell));
        EXPECT_TRUE(is_win(tactical_score(board, 1).value_or(0)))
            << to_string(position) << " " << to_string(cell);
        board.undo();
      }
    }
  }
  EXPECT_GT(ruled_out, 1000);
}

TEST(Search, TheSolverConfirmsEveryWinThatItSees) {
  Random random(3);
  int wins = 0;
  for (const char* name : {"4x4/3", "5x5/4", "6x6/4", "7x7/5"}) {
    Engine engine(table_bytes);
    Solver solver;
    for (int round = 0; round < 120; ++round) {
      Position position = random_position(shape_of(name), 4 + random.below(25), random);
      Budget budget = Budget::of_nodes(500);
      const Choice choice = engine.choose(position, {}, random, budget);
      position.play(choice.cell);
      if (!is_win(choice.score) || position.is_finished()) continue;
      Budget proof = Budget::of_nodes(20'000);
      const Value value = solver.solve(position, proof).value;
      EXPECT_TRUE(value == Value::Loss || value == Value::Unknown) << to_string(position);
      wins += value == Value::Loss ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 30);
}

Choice choice_in(const Position& position, std::uint64_t nodes) {
  Random random(0);
  Budget budget = Budget::of_nodes(nodes);
  return Engine(table_bytes).choose(position, {}, random, budget);
}

TEST(Search, ALongerRowWinsToo) {
  const Choice choice = choice_in(position_of("9x9/5 a1 a9 b1 c9 c1 e9 e1 g9 f1 i9"), 0);
  EXPECT_EQ(to_string(choice.cell), "d1");
  EXPECT_EQ(choice.score, win_at(1));
}

TEST(Search, WinsALongAttackAgainstItsOwnBestDefence) {
  Position position = position_of("15x15/5 h8 a1 h9 o1 j7 a15");
  Engine engine(table_bytes);
  Random random(0);
  while (!position.is_finished() && position.moves().size() < 36) {
    Budget budget = Budget::of_nodes(5000);
    position.play(engine.choose(position, {}, random, budget).cell);
  }
  EXPECT_EQ(position.winner(), Mark::X) << to_string(position);
}

TEST(Search, ForgetsOneBoardWhenGivenAnother) {
  const Position position = position_of("9x9/5 e5 d4 f4");
  Engine engine(table_bytes);
  Random random(0);
  Budget first = Budget::of_nodes(3000);
  engine.choose(position_of("9x9/6 e5 d4 f4"), {}, random, first);
  Budget second = Budget::of_nodes(3000);
  EXPECT_EQ(engine.choose(position, {}, random, second).score, choice_in(position, 3000).score);
}

}  // namespace
}  // namespace ttt::search
