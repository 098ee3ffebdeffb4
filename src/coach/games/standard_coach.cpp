#include "coach/games/coaches.hpp"
#include "coach/mate_search.hpp"
#include "coach/tactics.hpp"

namespace ttt::coach {
namespace {

HintMessage message_for(Reason reason, bool is_proved) {
  switch (reason) {
    case Reason::Win: return HintMessage::Win;
    case Reason::Block: return HintMessage::Block;
    case Reason::Fork: return HintMessage::Fork;
    case Reason::ForcedWin: return HintMessage::ForcedWin;
    case Reason::BlockFork: return is_proved ? HintMessage::BlockFork : HintMessage::GuessBlockFork;
    case Reason::Threat: return is_proved ? HintMessage::Threat : HintMessage::GuessThreat;
    default: return is_proved ? HintMessage::Good : HintMessage::Guess;
  }
}

/// Two rows of the fork that the side to move can make, if it has one.
std::vector<Row> coming_fork(const Position& position) {
  const std::optional<Cell> fork = Tactics(position).fork();
  if (!fork) return {};
  std::vector<Row> rows = threats_of(after(position, fork).board(), position.to_move());
  rows.resize(2);
  return rows;
}

/// The move's own reason would give hope, so this says and draws why the position is lost.
void show_loss(const Position& position, Hint& hint) {
  hint.drawing = threats_of(position.board(), other(position.to_move()));
  if (hint.drawing.size() > 1) {
    hint.drawing.resize(2);
    hint.message = HintMessage::TwoThreats;
    return;
  }
  const std::vector<Row> fork = coming_fork(after(position, hint.cell));
  hint.drawing.insert(hint.drawing.end(), fork.begin(), fork.end());
  if (hint.reason == Reason::Block) {
    hint.message = HintMessage::LateBlock;
  } else {
    hint.message = fork.empty() ? HintMessage::Lost : HintMessage::ForkComing;
  }
}

class StandardCoach final : public GameCoach {
 public:
  StandardCoach(Shape shape, Solver& solver) : shape_(shape), solver_(solver) {}

  MoveValues obvious_values(const Position& position) override {
    Tactics tactics(position);
    MoveValues values;
    for (const Cell cell : position.board().empty_cells()) {
      values.emplace_back(cell, tactics.value_of(cell));
    }
    return values;
  }

  std::vector<FirstLook> first_looks(const Position& game) override {
    Tactics tactics(game.start());
    std::vector<FirstLook> looks(game.moves().size() + (game.is_finished() ? 0 : 1));
    for (std::size_t index = 0; index < looks.size(); ++index) {
      if (index > 0) tactics.play(game.moves()[index - 1]);
      const bool can_win = tactics.win().has_value();
      looks[index] = {tactics.solve(), can_win, can_win ? std::nullopt : tactics.block()};
    }
    return looks;
  }

  std::optional<bool> wins_within(const Position& position, Mark attacker, int marks,
                                  Budget& budget) override {
    if (!mate_search_) mate_search_.emplace(shape_);
    return mate_search_->wins_within(position, attacker, marks, budget);
  }

  std::optional<int> marks_enough(const Position& position, Mark winner, Budget& budget) override {
    return solver_.marks_to_win(position, winner, budget);
  }

  std::vector<Cell> most_instructive_first(const Position& position) override {
    return coach::most_instructive_first(position);
  }

  /// An immediate win, or else a block of the opponent's immediate win.
  std::optional<Cell> urgent_move(const Position& position) override {
    for (const Mark mark : {position.to_move(), other(position.to_move())}) {
      const std::vector<Cell> cells = finishing_cells(position.board(), mark);
      if (!cells.empty()) return cells.front();
    }
    return std::nullopt;
  }

  Cell best_draw(const Position& position, Cell proved, Budget& budget) override {
    for (const Cell cell : most_instructive_first(position)) {
      if (cell == proved || budget.is_spent()) break;
      const auto holds = [&](Budget& part) {
        return solver_.safe_move(position, cell, part) == cell;
      };
      if (budget.lend(50, holds)) return cell;
    }
    return proved;
  }

  Hint hint_at(const Position& position, Cell cell, Value value) override {
    const auto [reason, rows] = explain(position, cell, value == Value::Win);
    Hint hint = plain_hint(cell, value, reason, message_for(reason, value != Value::Unknown), rows);
    if (value == Value::Loss) show_loss(position, hint);
    return hint;
  }

 private:
  Shape shape_;
  Solver& solver_;
  std::optional<MateSearch> mate_search_;
};

}  // namespace

std::unique_ptr<GameCoach> standard_coach(Shape shape, Solver& solver) {
  return std::make_unique<StandardCoach>(shape, solver);
}

}  // namespace ttt::coach
