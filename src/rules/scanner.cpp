#include "rules/scanner.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace ttt {
namespace {

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The characters that are safe to print: well-formed UTF-8 (the Unicode Standard's table 3-7),
/// less the controls. It is a table and not a call, since tictactoe::core may use no other library.
struct PrintableForm {
  std::uint8_t min_first, max_first, min_second, max_second, length;
};
constexpr std::array<PrintableForm, 10> printable_forms{{
    {0x20, 0x7e, 0x00, 0x00, 1},
    {0xc2, 0xc2, 0xa0, 0xbf, 2},
    {0xc3, 0xdf, 0x80, 0xbf, 2},
    {0xe0, 0xe0, 0xa0, 0xbf, 3},
    {0xe1, 0xec, 0x80, 0xbf, 3},
    {0xed, 0xed, 0x80, 0x9f, 3},
    {0xee, 0xef, 0x80, 0xbf, 3},
    {0xf0, 0xf0, 0x90, 0xbf, 4},
    {0xf1, 0xf3, 0x80, 0xbf, 4},
    {0xf4, 0xf4, 0x80, 0x8f, 4},
}};

/// The first character of `text`, or `?` for its first byte if that starts none that is printable.
std::string_view first_printable(std::string_view text) {
  const auto is_in = [&](std::size_t at, std::uint8_t min, std::uint8_t max) {
    return at < text.size() && static_cast<std::uint8_t>(text[at]) >= min &&
           static_cast<std::uint8_t>(text[at]) <= max;
  };
  for (const PrintableForm& form : printable_forms) {
    bool fits = is_in(0, form.min_first, form.max_first) &&
                (form.length == 1 || is_in(1, form.min_second, form.max_second));
    for (std::size_t at = 2; at < form.length; ++at) fits = fits && is_in(at, 0x80, 0xbf);
    if (fits) return text.substr(0, form.length);
  }
  return "?";
}

}  // namespace

bool Scanner::at_word_end() const { return at_end() || Scanner(*this).take_separator(); }

bool Scanner::take(std::string_view expected) {
  if (!std::ranges::equal(rest_.substr(0, expected.size()), expected, {}, to_lower)) return false;
  rest_.remove_prefix(expected.size());
  return true;
}

bool Scanner::take_any(std::initializer_list<std::string_view> choices) {
  return std::ranges::any_of(choices, [this](std::string_view choice) { return take(choice); });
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
  std::string word;
  for (Scanner ahead = *this; !ahead.at_word_end();) {
    if (word.size() >= 20) return word + "...";
    const std::string_view character = first_printable(ahead.rest_);
    word += character;
    ahead.rest_.remove_prefix(character.size());
  }
  return word;
}

bool Scanner::take_blank() { return take_any({" ", "\t", "\r", "\n", "\u00a0", "\ufeff"}); }

bool Scanner::take_separator() { return take_blank() || take(",") || take(";"); }

}  // namespace ttt
