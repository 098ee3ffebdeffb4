#include "engine/ultimate/levels.hpp"

#include <vector>

namespace ttt::ultimate {
namespace {

/// What a player looks for on one move.
struct Heuristics {
  bool wins = false;
  bool takes = false;
  bool blocks = false;
  bool builds = false;
  /// Whether it looks at the board to which it sends the opponent.
  bool sends = false;
};

/// What the position after a move offers the opponent.
Score gift_in(const State& next) {
  if (next.has_winning_move()) return 1000;
  Score gift = without_first(next.playable()) != 0 ? 20 : 0;
  for (int board = 0; board < place_count; ++board) {
    if (has(next.playable(), board) && next.small(board).winning(next.side()) != 0) {
      return gift + 40;
    }
  }
  return gift;
}

Score appeal_of(const State& state, Move move, Heuristics heuristics) {
  const int side = state.side();
  const Grid grid = state.small(move.board);
  const State next = state.after(move);
  if (heuristics.wins && next.winner() == state.to_move()) return 2000;
  Score appeal = 0;
  if (heuristics.takes && has(grid.winning(side), move.square)) appeal += 70;
  if (heuristics.blocks && has(grid.winning(1 - side), move.square)) appeal += 25;
  if (heuristics.builds && next.small(move.board).winning(side) > grid.winning(side)) appeal += 15;
  return heuristics.sends ? appeal - gift_in(next) : appeal;
}

Move most_appealing(const State& state, Heuristics heuristics, Random& random) {
  std::vector<RootMove> moves;
  state.for_each_move(
      [&](Move move) { moves.push_back({move, appeal_of(state, move, heuristics)}); });
  return best_with_noise(moves, 10, random);
}

}  // namespace

Move playmate_move(const State& state, Random& random) {
  constexpr Heuristics everything{true, true, true, true, true};
  std::vector<RootMove> moves;
  state.for_each_move(
      [&](Move move) { moves.push_back({move, -appeal_of(state, move, everything)}); });
  return best_with_noise(moves, 10, random);
}

Move beginner_move(const State& state, Random& random) {
  return most_appealing(state, {.takes = random.happens(25)}, random);
}

Move easy_move(const State& state, Random& random) {
  return most_appealing(
      state, {.wins = true, .takes = random.happens(80), .blocks = random.happens(30)}, random);
}

Move medium_move(const State& state, Random& random) {
  return most_appealing(
      state,
      {.wins = true, .takes = true, .blocks = true, .builds = true, .sends = random.happens(80)},
      random);
}

Move hard_move(const State& state, Search& search, Random& random, Budget& budget) {
  const auto moves = budget.overdraw([&](Budget& all) { return search.all_moves(state, all, 2); });
  return best_with_noise(moves, 250, random);
}

Move best_with_noise(const std::vector<RootMove>& moves, Score noise, Random& random) {
  // The fractions keep ties, which the first move would win, rare.
  constexpr int fractions = 1024;
  Move best = moves.front().move;
  int best_score = -search::infinite_score * fractions;
  for (const RootMove& root : moves) {
    const int error = random.below(noise * fractions);
    const int score = root.score * fractions + (search::is_decisive(root.score) ? 0 : error);
    if (score <= best_score) continue;
    best = root.move;
    best_score = score;
  }
  return best;
}

}  // namespace ttt::ultimate
