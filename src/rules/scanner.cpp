#include "rules/scanner.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace ttt {
namespace {

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The bytes in the printable UTF-8 character that `text` starts with, or 0 if there is none.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  if (byte(0) < 0x80) return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;

  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length < 2 || length > 4 || length > text.size()) return 0;
  char32_t code = byte(0) & (0x7fU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xc0U) != 0x80) return 0;
    code = (code << 6U) | (byte(i) & 0x3fU);
  }
  // The first printable code that needs 2, 3 and 4 bytes.
  constexpr std::array<char32_t, 3> lowest{0xa0, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= lowest[length - 2] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

}  // namespace

bool Scanner::at_word_end() const { return at_end() || Scanner(*this).take_separator(); }

bool Scanner::take(std::string_view expected) {
  if (!std::ranges::equal(rest_.substr(0, expected.size()), expected, {}, to_lower)) return false;
  rest_.remove_prefix(expected.size());
  return true;
}

std::optional<int> Scanner::take_number() {
  if (at_end() || !is_digit(rest_.front())) return std::nullopt;
  int number = 0;
  for (; !at_end() && is_digit(rest_.front()); rest_.remove_prefix(1)) {
    number = std::min(number * 10 + (rest_.front() - '0'), 1'000'000);
  }
  return number;
}

std::optional<int> Scanner::take_letter() {
  if (at_end()) return std::nullopt;
  const char letter = to_lower(rest_.front());
  if (letter < 'a' || letter > 'z') return std::nullopt;
  rest_.remove_prefix(1);
  return letter - 'a';
}

void Scanner::skip_blanks() {
  while (take_blank()) {
  }
}

void Scanner::skip_separators() {
  while (take_separator()) {
  }
}

std::string Scanner::quote_word() const {
  constexpr std::size_t longest = 20;
  std::string word;
  for (Scanner ahead = *this; !ahead.at_word_end();) {
    if (word.size() >= longest) return word + "...";
    const std::size_t length = printable_length(ahead.rest_);
    word += length == 0 ? "?" : ahead.rest_.substr(0, length);
    ahead.rest_.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return word;
}

bool Scanner::take_blank() {
  constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\r", "\n", "\u00a0", "\ufeff"};
  return std::ranges::any_of(blanks, [this](std::string_view blank) { return take(blank); });
}

bool Scanner::take_separator() { return take_blank() || take(",") || take(";"); }

}  // namespace ttt
