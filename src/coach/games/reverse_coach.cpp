#include <algorithm>

#include "coach/games/coaches.hpp"
#include "coach/games/exact_coach.hpp"

namespace ttt::coach {
namespace {

class ReverseCoach final : public ExactCoach {
 public:
  ReverseCoach() : ExactCoach(Variant::Reverse, std::nullopt) {}

  Hint hint_at(const Position& position, Cell cell, Value value) override {
    if (value == Value::Loss) return plain_hint(cell, value, Reason::Good, HintMessage::Lost, {});
    const Position next = after(position, cell);
    const Board& board = next.board();
    if (value == Value::Win && finishing_cells(board, next.to_move()) == board.empty_cells()) {
      return plain_hint(cell, value, Reason::Squeeze, HintMessage::Squeeze,
                        threats_of(board, next.to_move()));
    }
    if (value == Value::Win) {
      return plain_hint(cell, value, Reason::ForcedWin, HintMessage::ForcedWin, {});
    }
    std::vector<Row> own = threats_of(position.board(), position.to_move());
    if (own.empty()) return plain_hint(cell, value, Reason::Good, HintMessage::Good, {});
    return plain_hint(cell, value, Reason::AvoidRow, HintMessage::AvoidRow, std::move(own));
  }
};

}  // namespace

std::unique_ptr<GameCoach> reverse_coach() { return std::make_unique<ReverseCoach>(); }

}  // namespace ttt::coach
