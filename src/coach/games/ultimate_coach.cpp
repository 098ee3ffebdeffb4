#include <algorithm>

#include "coach/games/coaches.hpp"
#include "engine/ultimate_engine.hpp"
#include "rules/variants/ultimate.hpp"

namespace ttt::coach {
namespace {

using ultimate::State;

/// Longer wins are proved by the engine, but not counted.
constexpr int most_marks_counted = 6;

/// Once the budget is spent, the answer means nothing.
bool is_won_within(const State& state, Mark attacker, int marks, Budget& budget) {
  if (state.is_over()) return state.winner() == attacker;
  const bool attacks = state.to_move() == attacker;
  if ((attacks && marks == 0) || !budget.spend()) return false;
  if (state.has_winning_move()) return attacks;
  bool is_settled = false;
  state.for_each_move([&](ultimate::Move move) {
    is_settled = is_settled || is_won_within(state.after(move), attacker, marks - (attacks ? 1 : 0),
                                             budget) == attacks;
  });
  return is_settled == attacks;
}

/// For the side to move, if the game is over or it can end the game with a win.
Value obvious_value(const State& state) {
  if (state.is_over() && !state.winner()) return Value::Draw;
  if (state.is_over()) return state.winner() == state.to_move() ? Value::Win : Value::Loss;
  bool can_win = false;
  state.for_each_move(
      [&](ultimate::Move move) { can_win |= state.after(move).winner() == state.to_move(); });
  return can_win ? Value::Win : Value::Unknown;
}

/// The rows of a small board that `mark` would finish on `cell`.
std::vector<Row> rows_finished_at(const Position& position, Cell cell, Mark mark) {
  const Board& board = position.board();
  std::vector<Row> rows =
      rows_of_two(board, mark, small_board(position, small_board_of(cell)).corner);
  std::erase_if(rows, [&](const Row& row) { return gap_of(board, row) != cell; });
  return rows;
}

bool can_take_a_board(const Position& position) {
  return std::ranges::any_of(position.legal_cells(), [&](Cell cell) {
    return !rows_finished_at(position, cell, position.to_move()).empty();
  });
}

class UltimateCoach final : public GameCoach {
 public:
  MoveValues obvious_values(const Position& position) override {
    const State state = ultimate::state_of(position);
    MoveValues values;
    for (const int cell : state.legal_cells()) {
      values.emplace_back(position.shape().cell_at(cell),
                          opposite(obvious_value(state.after(ultimate::Move::of_cell(cell)))));
    }
    return values;
  }

  std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                  Budget& budget) override {
    if (position.is_finished()) return position.winner() == attacker;
    if (marks > most_marks_counted) return std::nullopt;
    const bool wins = is_won_within(ultimate::state_of(position), attacker, marks, budget);
    return budget.is_spent() ? std::nullopt : std::optional(wins);
  }

  /// The moves that lose at once come last.
  std::vector<Cell> most_instructive_first(const Position& position) override {
    const MoveValues values = obvious_values(position);
    std::vector<Cell> cells;
    for (const bool loses : {false, true}) {
      for (const auto& [cell, value] : values) {
        if ((value == Value::Loss) == loses) cells.push_back(cell);
      }
    }
    return cells;
  }

  Hint hint_at(const Position& position, Cell cell, Value value) override {
    const auto hint = [&](Reason reason, HintMessage message, std::vector<Row> rows = {}) {
      return plain_hint(cell, value, reason, message, std::move(rows));
    };
    const Mark mover = position.to_move();
    const Position next = after(position, cell);
    std::vector<Row> rows = rows_finished_at(position, cell, mover);
    if (next.winner() == mover) return hint(Reason::Win, HintMessage::WinGame, rows);
    if (value == Value::Win) return hint(Reason::ForcedWin, HintMessage::ForcedWin);
    if (value == Value::Draw) return hint(Reason::Good, HintMessage::Good);
    if (value == Value::Loss) return hint(Reason::Good, HintMessage::Lost);

    if (!rows.empty()) return hint(Reason::TakeBoard, HintMessage::GuessTakeBoard, rows);
    rows = rows_finished_at(position, cell, other(mover));
    if (!rows.empty()) return hint(Reason::SaveBoard, HintMessage::GuessSaveBoard, rows);
    const auto is_gift = [&](Cell each) { return can_take_a_board(after(position, each)); };
    if (!is_gift(cell) && std::ranges::any_of(position.legal_cells(), is_gift)) {
      return hint(Reason::SafeSend, HintMessage::GuessSafeSend);
    }
    return hint(Reason::Good, HintMessage::Guess);
  }
};

}  // namespace

std::unique_ptr<GameCoach> ultimate_coach() { return std::make_unique<UltimateCoach>(); }

}  // namespace ttt::coach
