#include "rules/scanner.hpp"

#include <algorithm>
#include <span>

#include <utf8/core.h>

namespace ttt {
namespace {

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Puts `?` in place of each byte that is invalid UTF-8 or belongs to a control character.
void make_printable(std::span<char> text) {
  char* const end = text.data() + text.size();
  for (char* bad = text.data(); (bad = utf8::find_invalid(bad, end)) != end;) *bad = '?';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte < 0x20 || byte == 0x7f) text[i] = '?';
    // The controls U+0080 to U+009F are written C2 80 to C2 9F.
    if (i > 0 && text[i - 1] == '\xc2' && byte < 0xa0) text[i - 1] = text[i] = '?';
  }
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
  for (Scanner ahead(rest_.substr(0, 32)); !ahead.at_word_end(); ahead.rest_.remove_prefix(1)) {
    word += ahead.rest_.front();
  }
  make_printable(word);

  // Keep 20 bytes, or a few more so as not to cut a character in two.
  for (std::size_t kept = 20; kept < word.size(); ++kept) {
    if (utf8::is_valid(word.data(), word.data() + kept)) return word.substr(0, kept) + "...";
  }
  return word;
}

bool Scanner::take_blank() { return take_any({" ", "\t", "\r", "\n", "\u00a0", "\ufeff"}); }

bool Scanner::take_separator() { return take_blank() || take(",") || take(";"); }

}  // namespace ttt
