#include "cli/hint_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/hint.hpp"
#include "host/memory_limit.hpp"
#include "protocol/answers.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::vector<std::string> cell_names(const coach::Row& row) {
  std::vector<std::string> names;
  for (const Cell cell : row.line.cells()) names.push_back(to_string(cell));
  return names;
}

std::string_view in_words(coach::HintMessage message) {
  using enum coach::HintMessage;
  switch (message) {
    case Win: return "wins";
    case Block: return "blocks";
    case Fork: return "makes a fork";
    case ForcedWin: return "starts a forced win";
    case BlockFork: return "stops a fork";
    case Threat:
    case GuessThreat: return "forces a reply";
    case Good: return "is a good cell";
    case GuessBlockFork: return "takes the cell of a fork";
    case Guess: return "is a guess";
    case TwoThreats: return "blocks only one of two ways to win";
    case LateBlock: return "blocks, but too late";
    case ForkComing: return "still leaves the opponent a fork, two ways to win";
    case Resist: return "holds out longest";
    case Lost: return "loses, like every move";
    case AvoidRow: return "keeps out of the mover's own row";
    case Mirror: return "mirrors the last move across the middle";
    case OnlyDraw: return "is the only move that does not lose";
    case Squeeze: return "leaves the opponent no cell but to make a row";
    case BlockerVanishes: return "makes a row whose blocker is about to vanish";
    case RowVanishes: return "ignores a row that is about to lose a mark";
    case WinGame: return "wins the game";
    case GuessTakeBoard: return "wins a small board";
    case GuessSaveBoard: return "blocks a row in a small board";
    case GuessSafeSend: return "sends the opponent where no small board can be won at once";
  }
  return {};
}

/// Such as `a3 makes a fork (a1 a2 a3, a3 b3 c3); win for X`.
std::string as_text(const coach::Hint& hint, Mark to_move) {
  std::string text = fmt::format("{} {}", to_string(hint.cell), in_words(hint.message));
  std::vector<std::string> rows;
  rows.reserve(hint.drawing.size());
  for (const coach::Row& row : hint.drawing) {
    rows.push_back(fmt::to_string(fmt::join(cell_names(row), " ")));
  }
  if (!rows.empty()) text += fmt::format(" ({})", fmt::join(rows, ", "));
  if (hint.value == Value::Unknown) return text + "; nothing is proved";
  return fmt::format("{}; {} for {}", text, to_string(hint.value), to_string(to_move));
}

}  // namespace

int run_hint(const BatchOptions& batch) {
  Roboto roboto(affordable_memory(Roboto::default_memory));
  return answer_each(batch, [&](const Position& position, Budget& budget) {
    const coach::Hint hint = coach::hint(position, roboto, budget);
    return batch.json ? write_json(hint) : as_text(hint, position.to_move());
  });
}

}  // namespace ttt
