#include "engine/search/move_picker.hpp"

#include <algorithm>
#include <limits>

#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

constexpr int spot_bits = 9;
static_assert(spot_count <= 1 << spot_bits);

constexpr std::int32_t pack(int appeal, Spot spot) { return appeal * (1 << spot_bits) + spot; }
constexpr int appeal_in(std::int32_t move) { return move >> spot_bits; }
constexpr Spot spot_in(std::int32_t move) {
  return static_cast<Spot>(move & ((1 << spot_bits) - 1));
}

}  // namespace

MovePicker::MovePicker(const PatternBoard& board, const Experience& experience, int ply,
                       Spot favourite)
    : board_(board), experience_(experience), ply_(ply), favourite_(favourite) {
  // The table may have mistaken another position for this one.
  if (favourite != no_spot && !board.empty_spots().contains(favourite)) favourite_ = no_spot;
}

std::optional<Candidate> MovePicker::next() {
  if (given_count_ == 0 && favourite_ != no_spot) return give(favourite_, 0);
  if (!is_listed_) list_moves();
  if (count_ == 0) return std::nullopt;

  // Takes out the best move in one pass, without a branch to mispredict.
  std::int32_t move = moves_[--count_];
  for (int i = 0; i < count_; ++i) {
    const std::int32_t other = moves_[i];
    moves_[i] = std::min(move, other);
    move = std::max(move, other);
  }
  return give(spot_in(move), top_appeal_ - appeal_in(move));
}

Candidate MovePicker::give(Spot spot, int shortfall) {
  given_[given_count_] = spot;
  return {spot, given_count_++, shortfall};
}

void MovePicker::list_moves() {
  is_listed_ = true;
  int top_appeal = std::numeric_limits<std::int16_t>::min();
  int count = 0;
  sensible_moves(board_).for_each([&](Spot spot) {
    const int appeal = board_.appeal(spot) + experience_.bonus(board_.mover(), spot, ply_);
    top_appeal = std::max(top_appeal, appeal);
    if (spot != favourite_) moves_[count++] = pack(appeal, spot);
  });
  top_appeal_ = top_appeal;
  count_ = count;
}

}  // namespace ttt::search
