#include "engine/search/move_picker.hpp"

#include <algorithm>
#include <limits>

#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

constexpr int square_bits = 9;
static_assert(square_count <= 1 << square_bits);

constexpr std::int32_t pack(int policy, Square square) {
  return policy * (1 << square_bits) + square;
}
constexpr int policy_in(std::int32_t move) { return move >> square_bits; }
constexpr Square square_in(std::int32_t move) {
  return static_cast<Square>(move & ((1 << square_bits) - 1));
}

}  // namespace

MovePicker::MovePicker(const PatternBoard& board, const MoveHistory& history, int ply,
                       Square hash_move)
    : board_(board), history_(history), ply_(ply), hash_move_(hash_move) {
  // After a hash collision the stored move may be illegal here.
  if (hash_move != no_square && !board.empty_squares().contains(hash_move)) hash_move_ = no_square;
}

std::optional<Candidate> MovePicker::next() {
  if (picked_count_ == 0 && hash_move_ != no_square) return pick(hash_move_, 0);
  if (!is_generated_) generate_moves();
  if (count_ == 0) return std::nullopt;

  // One branchless pass of selection sort, which removes the best move.
  std::int32_t move = moves_[--count_];
  for (int i = 0; i < count_; ++i) {
    const std::int32_t other = moves_[i];
    moves_[i] = std::min(move, other);
    move = std::max(move, other);
  }
  return pick(square_in(move), top_policy_ - policy_in(move));
}

Candidate MovePicker::pick(Square square, int policy_gap) {
  picked_[picked_count_] = square;
  return {square, picked_count_++, policy_gap};
}

void MovePicker::generate_moves() {
  is_generated_ = true;
  int top_policy = std::numeric_limits<int>::min();
  int count = 0;
  std::array<PolicyMove, Shape::max_cells> room;
  for (const PolicyMove& move : board_.policy_moves(candidate_moves(board_), room)) {
    const int policy = move.policy + history_.bonus(board_.mover(), move.square, ply_);
    top_policy = std::max(top_policy, policy);
    if (move.square != hash_move_) moves_[count++] = pack(policy, move.square);
  }
  top_policy_ = top_policy;
  count_ = count;
}

}  // namespace ttt::search
