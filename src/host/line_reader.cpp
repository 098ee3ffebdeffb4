#include "host/line_reader.hpp"

#include <unistd.h>

#include "host/descriptor.hpp"

namespace ttt {

LineReader LineReader::of_descriptor(int descriptor) {
  return LineReader([descriptor](std::span<char> buffer) { return read_some(descriptor, buffer); });
}

LineReader LineReader::of_standard_input() { return of_descriptor(STDIN_FILENO); }

std::optional<TextLine> LineReader::next() {
  const auto ends_line = [](const std::string& unit) { return unit.empty() || unit == "\n"; };
  while (is_in_truncated_line_) is_in_truncated_line_ = !ends_line(next_unit());

  std::string unit = next_unit();
  if (unit.empty()) return std::nullopt;
  TextLine line{.number = ++line_count_, .text = ""};
  for (; !ends_line(unit); unit = next_unit()) {
    line.text += unit;
    // Files joined with `cat` have a byte order mark on later lines too.
    if (line.text == "\ufeff") line.text.clear();
    if (line.text.size() > max_line_bytes) {
      line.is_truncated = is_in_truncated_line_ = true;
      break;
    }
  }
  return line;
}

std::string LineReader::next_unit() {
  std::string unit = decoder_.next();
  if (is_after_cr_ && unit == "\n") unit = decoder_.next();
  is_after_cr_ = unit == "\r";
  return is_after_cr_ ? "\n" : unit;
}

}  // namespace ttt
