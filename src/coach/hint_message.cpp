#include "coach/hint_message.hpp"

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
    case Reason::Good: break;
  }
  return is_proved ? HintMessage::Good : HintMessage::Guess;
}

/// Two rows of the fork that the side to move can make, if it has one.
std::vector<Row> coming_fork(const Position& position) {
  const std::optional<Cell> fork = Tactics(position).fork();
  if (!fork) return {};
  std::vector<Row> rows = threats_of(after(position, *fork).board(), position.to_move());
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

}  // namespace

Hint hint_at(const Position& position, Cell cell, Value value) {
  const auto [reason, rows] = explain(position, cell, value == Value::Win);
  Hint hint{cell, value, reason, rows, message_for(reason, value != Value::Unknown), rows};
  if (value == Value::Loss) show_loss(position, hint);
  return hint;
}

Hint hint_to_resist(const Position& position, const Resistance& resistance) {
  Hint hint = hint_at(position, resistance.cell, Value::Loss);
  if (hint.message == HintMessage::Lost && resistance.is_longest) {
    hint.message = HintMessage::Resist;
  }
  return hint;
}

}  // namespace ttt::coach
