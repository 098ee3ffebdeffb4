#include <algorithm>

#include "coach/games/coaches.hpp"
#include "coach/games/exact_coach.hpp"

namespace ttt::coach {
namespace {

/// Whoever has the middle and always answers across it makes a row only after the other has.
bool mirrors_last_move(const Position& position, Cell cell) {
  return position.board().at(Cell{1, 1}) == position.to_move() &&
         position.last_cell() == Cell{2 - cell.column, 2 - cell.row};
}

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
    if (own.empty()) return plain_hint(cell, value, Reason::Good, why_it_draws(position, cell), {});
    return plain_hint(cell, value, Reason::AvoidRow, HintMessage::AvoidRow, std::move(own));
  }

 private:
  HintMessage why_it_draws(const Position& position, Cell cell) {
    if (mirrors_last_move(position, cell)) return HintMessage::Mirror;
    const MoveValues values = obvious_values(position);
    const auto draws = std::ranges::count(values, Value::Draw, &MoveValues::value_type::second);
    return draws == 1 && values.size() > 1 ? HintMessage::OnlyDraw : HintMessage::Good;
  }
};

}  // namespace

std::unique_ptr<GameCoach> reverse_coach() { return std::make_unique<ReverseCoach>(); }

}  // namespace ttt::coach
