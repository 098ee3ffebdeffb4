#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "rules/notation.hpp"

namespace ttt {

struct TextLine {
  /// Counted from 1.
  std::int64_t number = 0;
  /// UTF-8, without the line's ending.
  std::string text;
  /// The line is over the limit, and `text` is only its start.
  bool is_cut = false;
};

/// Lines as any system saves them: ended by LF, CRLF, CR or the end of the input, in UTF-8 or
/// UTF-16, with or without a byte order mark. A line is handed over as soon as it ends or passes
/// the limit, so a conversation over a pipe never stalls and memory stays bounded.
class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = max_notation_bytes;

  /// Waits for some bytes and gives their count, or 0 at the end.
  using Source = std::function<std::size_t(std::span<char>)>;

  explicit LineReader(Source source) : source_(std::move(source)) {}
  /// `descriptor` must outlive the reader.
  static LineReader of_descriptor(int descriptor);
  static LineReader of_standard_input();

  /// Nothing at the end of the input.
  std::optional<TextLine> next();

 private:
  enum class Encoding : std::uint8_t { Unknown, AfterFirstEnter, Utf8, Utf16Little, Utf16Big };

  /// Reads until `count` bytes are waiting, and says whether there were so many.
  bool fill(std::size_t count);
  /// Looks at the first two bytes. One must be waiting.
  void detect_encoding();
  /// A byte of UTF-8 or a code unit of UTF-16.
  std::optional<char16_t> take_unit();
  /// The same, with every kind of line ending as one LF.
  std::optional<char16_t> take_folded_unit();
  void append(std::string& text, char16_t unit) const;

  Source source_;
  std::array<char, 4096> buffer_{};
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  Encoding encoding_ = Encoding::Unknown;
  std::int64_t line_count_ = 0;
  bool is_at_end_ = false;
  bool is_after_cr_ = false;
  bool is_in_cut_line_ = false;
};

}  // namespace ttt
