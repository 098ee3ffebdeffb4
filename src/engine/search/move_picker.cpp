#include "engine/search/move_picker.hpp"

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

MovePicker::MovePicker(const PatternBoard& board, Spot favourite)
    : board_(board),
      favourite_(favourite != no_spot && board.empty_spots().contains(favourite) ? favourite
                                                                                 : no_spot) {}

std::optional<Candidate> MovePicker::next() {
  if (rank_ == 0 && favourite_ != no_spot) return Candidate{favourite_, rank_++, 0};
  if (!is_listed_) list_moves();
  if (count_ == 0) return std::nullopt;

  // Takes out the best move in one pass, without a branch to mispredict.
  std::int32_t move = moves_[--count_];
  for (int i = 0; i < count_; ++i) {
    const std::int32_t other = moves_[i];
    moves_[i] = std::min(move, other);
    move = std::max(move, other);
  }
  return Candidate{spot_in(move), rank_++, top_appeal_ - appeal_in(move)};
}

void MovePicker::list_moves() {
  is_listed_ = true;
  int top_appeal = std::numeric_limits<std::int16_t>::min();
  int count = 0;
  sensible_moves(board_).for_each([&](Spot spot) {
    const int appeal = board_.appeal(spot);
    top_appeal = std::max(top_appeal, appeal);
    if (spot != favourite_) moves_[count++] = pack(appeal, spot);
  });
  top_appeal_ = top_appeal;
  count_ = count;
}

}  // namespace ttt::search
