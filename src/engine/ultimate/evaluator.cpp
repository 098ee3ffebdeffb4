#include "engine/ultimate/evaluator.hpp"

#include <bit>

namespace ttt::ultimate {
namespace {

Score material(const State& state, int side) {
  Score score = 150 * std::popcount(state.large().owned(side)) +
                120 * std::popcount(state.large().winning(side));
  for (int board = 0; board < place_count; ++board) {
    if (state.small(board).winning(side) != 0) score += 50;
  }
  return score + (state.side() == side && without_first(state.playable()) != 0 ? 100 : 0);
}

Score score_after(const State& next, int ply) {
  if (next.is_over()) {
    if (!next.winner()) return 0;
    return next.winner() == next.to_move() ? search::loss_at(ply + 1) : search::win_at(ply + 1);
  }
  if (next.has_winning_move()) return search::loss_at(ply + 2);
  return material(next, 1 - next.side()) - material(next, next.side());
}

}  // namespace

void Evaluator::score_moves(const State& state, int ply, Score enough, MoveList& moves) {
  state.for_each_move([&](Move move) {
    if (moves.size() > 0 && moves[moves.size() - 1].score >= enough) return;
    moves.push_back(move, score_after(state.after(move), ply));
  });
}

}  // namespace ttt::ultimate
