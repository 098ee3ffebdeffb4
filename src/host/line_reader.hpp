#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "host/text_decoder.hpp"
#include "rules/notation.hpp"

namespace ttt {

struct TextLine {
  /// Counted from 1.
  std::int64_t number = 0;
  /// Without the line ending. It is UTF-8 unless the input had invalid bytes.
  std::string text;
  /// The line is longer than the limit, and `text` holds only its start.
  bool is_truncated = false;
};

/// Splits text into lines that end with LF, CRLF, CR or the end of input. A line is returned as
/// soon as it ends or passes the length limit, so a program on the other end of a pipe gets its
/// answer at once, and memory stays bounded.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = max_notation_bytes;

  explicit LineReader(ByteSource source) : decoder_(std::move(source)) {}
  /// `descriptor` must stay open while the reader is used.
  static LineReader of_descriptor(int descriptor);
  static LineReader of_standard_input();

  /// Returns nothing at the end of input.
  std::optional<TextLine> next();

 private:
  /// Like `TextDecoder::next`, but every kind of line ending comes as one LF.
  std::string next_unit();

  TextDecoder decoder_;
  std::int64_t line_count_ = 0;
  bool is_after_cr_ = false;
  bool is_in_truncated_line_ = false;
};

}  // namespace ttt
