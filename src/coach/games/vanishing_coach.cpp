#include <algorithm>

#include "coach/games/coaches.hpp"
#include "coach/games/exact_coach.hpp"
#include "rules/variants/vanishing.hpp"

namespace ttt::coach {
namespace {

/// The rows of two whose marks will both outlast `mark`'s next move, or else those that will not.
std::vector<Row> rows_that(bool last, const Position& position, Mark mark) {
  std::vector<Row> rows = rows_of_two(position.board(), mark);
  const std::optional<Cell> oldest = position.cell_to_vanish(mark);
  std::erase_if(rows, [&](const Row& row) {
    return (std::ranges::count(row.line.cells(), oldest) == 0) != last;
  });
  return rows;
}

std::vector<Row> with_gap_at(std::optional<Cell> cell, const Board& board, std::vector<Row> rows) {
  std::erase_if(rows, [&](const Row& row) { return gap_of(board, row) != cell; });
  return rows;
}

std::vector<Row> with_empty_gap(const Board& board, std::vector<Row> rows) {
  std::erase_if(rows, [&](const Row& row) { return board.at(gap_of(board, row)).has_value(); });
  return rows;
}

class VanishingCoach final : public ExactCoach {
 public:
  explicit VanishingCoach(std::optional<int> move_limit)
      : ExactCoach(Variant::Vanishing, move_limit) {}

  Hint hint_at(const Position& position, Cell cell, Value value) override {
    const auto hint = [&](Reason reason, HintMessage message, std::vector<Row> rows) {
      return plain_hint(cell, value, reason, message, std::move(rows));
    };
    const Mark mover = position.to_move();
    const Position next = after(position, cell);
    if (next.winner()) return hint(Reason::Win, HintMessage::Win, finished_rows(next));
    // Nobody replies to the match's last move.
    if (next.is_over() && !position.is_over()) return hint(Reason::Good, HintMessage::Good, {});

    auto rows = with_gap_at(cell, position.board(), rows_that(true, position, other(mover)));
    if (!rows.empty()) {
      return hint(Reason::Block, value == Value::Loss ? HintMessage::LateBlock : HintMessage::Block,
                  rows);
    }
    if (value == Value::Loss) return hint(Reason::Good, HintMessage::Lost, {});
    if (value == Value::Win) {
      rows = with_gap_at(next.cell_to_vanish(), next.board(), rows_that(true, next, mover));
      if (!rows.empty()) return hint(Reason::BlockerVanishes, HintMessage::BlockerVanishes, rows);
      return hint(Reason::ForcedWin, HintMessage::ForcedWin, {});
    }
    rows = with_empty_gap(next.board(), rows_that(false, next, other(mover)));
    if (!rows.empty()) return hint(Reason::RowVanishes, HintMessage::RowVanishes, rows);
    return hint(Reason::Good, HintMessage::Good, {});
  }
};

}  // namespace

std::unique_ptr<GameCoach> vanishing_coach(const Position& position) {
  return std::make_unique<VanishingCoach>(position.is_over() && !position.is_finished()
                                              ? std::nullopt
                                              : std::optional(vanishing_move_limit));
}

}  // namespace ttt::coach
