#include "host/line_reader.hpp"

#include <cstring>
#include <string_view>
#include <utility>

#include <unistd.h>

#include "host/descriptor.hpp"

namespace ttt {

LineReader LineReader::of_descriptor(int descriptor) {
  return LineReader([descriptor](std::span<char> buffer) { return read_some(descriptor, buffer); });
}

LineReader LineReader::of_standard_input() { return of_descriptor(STDIN_FILENO); }

std::optional<TextLine> LineReader::next() {
  while (is_in_cut_line_) is_in_cut_line_ = take_folded_unit().value_or('\n') != '\n';

  std::optional<char16_t> unit = take_folded_unit();
  if (!unit) return std::nullopt;
  TextLine line{.number = ++line_count_, .text = ""};
  for (; unit && *unit != '\n'; unit = take_folded_unit()) {
    append(line.text, *unit);
    // On any line, because files get joined with `cat`.
    if (line.text == "\ufeff") line.text.clear();
    if (line.text.size() > max_line_bytes) {
      line.is_cut = is_in_cut_line_ = true;
      break;
    }
  }
  return line;
}

bool LineReader::fill(std::size_t count) {
  while (end_ - begin_ < count && !is_at_end_) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    const std::size_t added = source_(std::span(buffer_).subspan(end_));
    end_ += added;
    is_at_end_ = added == 0;
  }
  return end_ - begin_ >= count;
}

void LineReader::detect_encoding() {
  if (encoding_ == Encoding::AfterFirstEnter) {
    encoding_ = buffer_[begin_] == 0 ? Encoding::Utf16Little : Encoding::Utf8;
    if (encoding_ == Encoding::Utf16Little) ++begin_;
    return;
  }
  // A lone Enter is a whole line: waiting for a second byte now would hang a conversation.
  const bool is_enter = buffer_[0] == '\n' || buffer_[0] == '\r';
  encoding_ = is_enter ? Encoding::AfterFirstEnter : Encoding::Utf8;
  if (is_enter || !fill(2)) return;

  // Without a byte order mark, UTF-16 shows by the zero half of its first, ASCII, character.
  const std::string_view start(buffer_.data(), 2);
  if (start == "\xff\xfe" || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::Utf16Little;
  if (start == "\xfe\xff" || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::Utf16Big;
}

std::optional<char16_t> LineReader::take_unit() {
  const auto take_byte = [this] { return static_cast<unsigned char>(buffer_[begin_++]); };
  const auto is_unsure = [this] {
    return encoding_ == Encoding::Unknown || encoding_ == Encoding::AfterFirstEnter;
  };
  if (is_unsure() && fill(1)) detect_encoding();
  if (!fill(1)) return std::nullopt;
  const unsigned first = take_byte();
  if (encoding_ == Encoding::Utf8 || is_unsure()) return static_cast<char16_t>(first);

  if (!fill(1)) return u'\ufffd';
  const unsigned second = take_byte();
  return static_cast<char16_t>(encoding_ == Encoding::Utf16Little ? second << 8U | first
                                                                  : first << 8U | second);
}

std::optional<char16_t> LineReader::take_folded_unit() {
  std::optional<char16_t> unit = take_unit();
  if (is_after_cr_ && unit == u'\n') unit = take_unit();
  is_after_cr_ = unit == u'\r';
  return is_after_cr_ ? u'\n' : unit;
}

void LineReader::append(std::string& text, char16_t unit) const {
  const auto put = [&](unsigned byte) { text += static_cast<char>(byte); };
  // Nothing that we read has a use for the characters that take two units.
  const unsigned code = unit >= 0xd800 && unit <= 0xdfff ? 0xfffd : unit;
  if (encoding_ == Encoding::Utf8 || code < 0x80) {
    put(code);
    return;
  }
  if (code < 0x800) {
    put(0xc0U | code >> 6U);
  } else {
    put(0xe0U | code >> 12U);
    put(0x80U | (code >> 6U & 0x3fU));
  }
  put(0x80U | (code & 0x3fU));
}

}  // namespace ttt
