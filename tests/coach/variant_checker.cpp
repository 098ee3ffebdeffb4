#include "coach/variant_checker.hpp"

#include <algorithm>
#include <functional>

#include "support/naive_referee.hpp"

namespace ttt::checker {
namespace {

using coach::HintMessage;
using coach::Row;

int marks_in(const Row& row, const Position& position) {
  const auto marks = naive_verdict(position).marks;
  return static_cast<int>(std::ranges::count_if(row.line.cells(), [&](Cell cell) {
    return marks.contains(cell) && marks.at(cell) == row.mark;
  }));
}

bool passes(const Row& row, Cell cell) { return std::ranges::count(row.line.cells(), cell) > 0; }

template <class Test>
bool after_every_move(const Position& position, Test test) {
  return std::ranges::all_of(naive_verdict(position).legal_cells,
                             [&](Cell cell) { return test(with_move(position, cell)); });
}

/// In Ultimate: whether the last move made a row in its small board.
bool took_small_board(const Position& position) {
  const Cell last = *position.last_cell();
  return std::ranges::any_of(lines_of(Shape::classic()), [&](Line line) {
    line.first = {last.column / 3 * 3 + line.first.column, last.row / 3 * 3 + line.first.row};
    return marks_in({other(position.to_move()), line}, position) == 3;
  });
}

std::optional<Value> minimax(const Position& position, int& positions_left) {
  const NaiveVerdict verdict = naive_verdict(position);
  if (verdict.winner) return verdict.winner == position.to_move() ? Value::Win : Value::Loss;
  if (verdict.is_over) return Value::Draw;
  Value best = Value::Loss;
  for (const Cell cell : verdict.legal_cells) {
    if (--positions_left < 0) return std::nullopt;
    const std::optional<Value> reply = minimax(with_move(position, cell), positions_left);
    if (!reply) return std::nullopt;
    best = std::max(best, opposite(*reply));
    if (best == Value::Win) break;
  }
  return best;
}

bool suits_value(HintMessage message, Value value) {
  using enum HintMessage;
  const auto is_one_of = [&](std::initializer_list<HintMessage> messages) {
    return std::ranges::count(messages, message) > 0;
  };
  switch (value) {
    case Value::Win: return is_one_of({Win, WinGame, ForcedWin, Squeeze, BlockerVanishes, Block});
    case Value::Draw: return is_one_of({Good, AvoidRow, Mirror, OnlyDraw, RowVanishes, Block});
    case Value::Loss: return is_one_of({Lost, Resist, LateBlock});
    case Value::Unknown: break;
  }
  return is_one_of({Guess, GuessTakeBoard, GuessSaveBoard, GuessSafeSend});
}

}  // namespace

Position with_move(Position position, Cell cell) {
  position.play(cell);
  return position;
}

bool can_win_at_once(const Position& position) {
  return !after_every_move(position, [&](const Position& next) {
    return naive_verdict(next).winner != position.to_move();
  });
}

std::optional<Value> naive_value(const Position& position) {
  int positions_left = 20'000;
  return minimax(position, positions_left);
}

bool is_true_of(const Position& position, const coach::Hint& hint) {
  if (!suits_value(hint.message, hint.value)) return false;
  const Mark me = position.to_move();
  const Position next = with_move(position, hint.cell);
  const auto draws = [&](Mark mark, auto test) {
    return !hint.drawing.empty() && std::ranges::all_of(hint.drawing, [&](const Row& row) {
      return row.mark == mark && test(row);
    });
  };
  const auto i_have_won = [&](const Position& later) { return naive_verdict(later).winner == me; };
  const auto is_blocked = [&](const Row& row) {
    return passes(row, hint.cell) && marks_in(row, position) == 2;
  };

  using enum HintMessage;
  switch (hint.message) {
    case Win:
      return i_have_won(next) &&
             draws(me, [&](const Row& row) { return marks_in(row, next) == 3; });
    case WinGame: return i_have_won(next);
    // "Block here, or they win."
    case Block:
    case LateBlock:
      return draws(other(me), is_blocked) && after_every_move(position, [&](const Position& each) {
               return each == next || can_win_at_once(each);
             });
    // "Keep out of your own row."
    case AvoidRow:
      return draws(me, [&](const Row& row) {
        return marks_in(row, next) == 2 && marks_in({other(me), row.line}, next) == 0;
      });
    // "Copy their move on the opposite side."
    case Mirror: {
      const Cell last = *position.last_cell();
      return last.column + hint.cell.column == 2 && last.row + hint.cell.row == 2 &&
             hint.drawing.empty();
    }
    // "Every other cell loses."
    case OnlyDraw:
      return position.legal_cells().size() > 1 &&
             after_every_move(position, [&](const Position& each) {
               return each == next || naive_value(each) == Value::Win;
             });
    // "They have to make three in a row."
    case Squeeze:
      return after_every_move(next, i_have_won) &&
             draws(other(me), [&](const Row& row) { return marks_in(row, next) == 2; });
    // "Their mark in this row is about to vanish."
    case BlockerVanishes:
      return after_every_move(next, can_win_at_once) && draws(me, [&](const Row& row) {
               const Row theirs{other(me), row.line};
               return marks_in(theirs, next) == 1 && after_every_move(next, [&](const auto& later) {
                        return marks_in(theirs, later) == 0;
                      });
             });
    // "No need to block: their row is about to lose a mark."
    case RowVanishes:
      return !can_win_at_once(next) && draws(other(me), [&](const Row& row) {
        return marks_in(row, next) == 2 && marks_in({me, row.line}, next) == 0;
      });
    case GuessTakeBoard:
      return took_small_board(next) &&
             draws(me, [&](const Row& row) { return marks_in(row, next) == 3; });
    case GuessSaveBoard: return draws(other(me), is_blocked);
    // "They cannot win a board with their next move."
    case GuessSafeSend: return after_every_move(next, std::not_fn(took_small_board));
    default: return hint.drawing.empty();
  }
}

}  // namespace ttt::checker
