#pragma once

// Turns input bytes into UTF-8. RapidJSON recognises the encoding and Boost.Nowide converts it.
// Both are header-only. ICU and uchardet need a longer sample than a typed line, and take short
// UTF-16 for something else.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace ttt {

/// Waits until some bytes have arrived and returns how many it stored, or 0 at the end of input.
using ByteSource = std::function<std::size_t(std::span<char>)>;

enum class TextEncoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

/// Reads UTF-8, or UTF-16 in either byte order, with or without a byte order mark. It never waits
/// for bytes beyond a line ending, because the sender may be waiting for an answer to that line.
class TextDecoder {
 public:
  explicit TextDecoder(ByteSource source) : source_(std::move(source)) {}

  /// The next code unit as UTF-8, or an empty string at the end of input. UTF-8 input is passed on
  /// unchecked. A UTF-16 surrogate becomes U+FFFD: no position or command contains one.
  std::string next();

 private:
  /// Reads until `count` bytes are buffered. Returns false if the input ends first.
  bool fill(std::size_t count);
  std::string take_code_unit(TextEncoding encoding);

  ByteSource source_;
  std::deque<char> buffered_;
  std::optional<TextEncoding> encoding_;
  bool has_returned_first_byte_ = false;
  bool is_at_end_ = false;
};

/// The same for a text that is there whole.
std::string decode_text(std::string bytes);

}  // namespace ttt
