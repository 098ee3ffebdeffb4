#include "records/offsets.hpp"

#include <string>

#include "rules/scanner.hpp"

namespace ttt::records {
namespace {

void skip_punctuation(Scanner& text) {
  text.skip_separators();
  while (text.take_any({"(", ")", "[", "]", "\""})) text.skip_separators();
}

}  // namespace

std::optional<Draft> read_offsets(NumberedLine line) {
  if (line.text.find(',') == std::string_view::npos) return std::nullopt;
  Draft draft{.line = line.number, .has_offsets = true};
  std::optional<int> column;
  Scanner text(line.text);
  for (skip_punctuation(text); !text.at_end() && !draft.error; skip_punctuation(text)) {
    const int sign = text.take_any({"-", "−"}) ? -1 : 1;
    const std::optional<int> distance = text.take_number();
    if (!distance || text.rest().starts_with('-')) return std::nullopt;
    const int offset = sign * *distance;
    if (column) {
      const std::string word = std::to_string(*column) + ',' + std::to_string(offset);
      draft.add({Cell{*column, offset}, line.number, word});
    }
    column = column ? std::nullopt : std::optional(offset);
  }
  if (column) draft.fail({RecordFault::OddOffsets, line.number});
  if (draft.moves.empty()) return std::nullopt;
  return draft;
}

}  // namespace ttt::records
