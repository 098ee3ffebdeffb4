#include "records/sgf_parser.hpp"

#include <algorithm>
#include <utility>

#include "records/line_content.hpp"
#include "rules/scanner.hpp"

namespace ttt::records {
namespace {

bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }
bool is_beyond_ascii(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

/// Such as `B[`.
bool starts_with_property(Scanner text) {
  int letters = 0;
  while (letters < 16 && text.take_letter()) ++letters;
  text.skip_blanks();
  return letters > 0 && text.take("[");
}

bool starts_with_node(Scanner text) {
  if (!text.take(";")) return false;
  text.skip_blanks();
  return starts_with_property(text);
}

bool starts_with_game(std::string_view text) {
  if (!text.starts_with('(')) return false;
  Scanner rest(text.substr(1));
  rest.skip_blanks();
  // Some programs leave out the first semicolon, and some start with an empty node.
  const bool has_node = rest.take(";");
  rest.skip_blanks();
  return starts_with_property(rest) || (has_node && (starts_with_node(rest) || rest.take("(")));
}

/// Whether `text` could follow a value.
bool is_after_value(std::string_view text) {
  Scanner rest(text);
  rest.skip_blanks();
  return rest.at_end() || starts_with_property(rest) || rest.take_any({";", "(", ")", "["});
}

/// In GBK, Big5 and Shift JIS, the second byte of a character can be `]` or `\`. This says whether
/// the byte after `text` could be one.
bool may_end_in_lead_byte(std::string_view text) {
  std::size_t start = text.size();
  while (start > 0 && is_beyond_ascii(text[start - 1])) --start;
  const std::string_view run = text.substr(start);
  return !is_utf8(run) || run.ends_with("\ufffd");
}

}  // namespace

bool SgfParser::find_game() {
  while (!rest_.empty() && !starts_with_game(rest_)) {
    // A node between games is the rest of one that has a bracket too many. `read_game` says so.
    if (has_read_game_ && rest_.starts_with(';') && starts_with_node(Scanner(rest_))) break;
    const bool is_comment = rest_.starts_with('#');
    skip(is_comment ? std::min(rest_.find_first_of("\r\n"), rest_.size()) : 1);
  }
  return !rest_.empty();
}

std::optional<RecordError> SgfParser::read_game(const std::function<void(SgfValue)>& visit) {
  const int first_line = line_;
  if (!rest_.starts_with('(')) return give_up(RecordFault::BadSgf, line_, ")");
  is_on_main_line_ = has_read_game_ = true;
  int depth = 0;
  do {
    skip_blanks();
    if (rest_.empty()) return give_up(RecordFault::UnclosedSgf, first_line);
    const char sign = rest_.front();
    if (sign == '(' && ++depth > max_sgf_depth) return give_up(RecordFault::SgfTooDeep, line_);
    if (sign == ')') {
      --depth;
      is_on_main_line_ = false;
    }
    if (sign == '(' || sign == ')' || sign == ';') {
      skip(1);
    } else if (auto error = read_property(visit)) {
      return error;
    }
  } while (depth > 0);
  return std::nullopt;
}

void SgfParser::skip(std::size_t count) {
  for (; count > 0; --count, rest_.remove_prefix(1)) {
    if (rest_[0] == '\n' || (rest_[0] == '\r' && !rest_.starts_with("\r\n"))) ++line_;
  }
}

void SgfParser::skip_blanks() {
  Scanner text(rest_);
  text.skip_blanks();
  skip(rest_.size() - text.rest().size());
}

/// Old versions allow small letters in a name, as in `AddBlack`, and they do not count.
std::string SgfParser::take_name() {
  std::string capitals;
  std::string all;
  for (Scanner text(rest_); const std::optional<int> letter = text.take_letter(); skip(1)) {
    if (is_capital(rest_.front())) capitals += rest_.front();
    all += static_cast<char>('A' + *letter);
  }
  return capitals.empty() ? all : capitals;
}

std::optional<std::string> SgfParser::take_value() {
  std::string value;
  const std::string_view whole = rest_;
  for (skip(1); !rest_.empty(); skip(1)) {
    const char byte = rest_.front();
    const bool may_be_second_byte =
        (byte == ']' || byte == '\\') &&
        may_end_in_lead_byte(whole.substr(0, whole.size() - rest_.size()));
    if (byte == ']' && (!may_be_second_byte || is_after_value(rest_.substr(1)))) {
      skip(1);
      return value;
    }
    const bool ends_value =
        may_be_second_byte && rest_.starts_with("\\]") && is_after_value(rest_.substr(2));
    if (byte == '\\' && !ends_value && rest_.size() > 1) {
      skip(rest_.starts_with("\\\r\n") ? 2 : 1);
      // A line break after a backslash only wraps the file.
      if (rest_.front() == '\n' || rest_.front() == '\r') continue;
    }
    if (value.size() < max_sgf_value_bytes) value += rest_.front();
  }
  return std::nullopt;
}

std::optional<RecordError> SgfParser::read_property(const std::function<void(SgfValue)>& visit) {
  const Scanner word(rest_);
  const std::string name = take_name();
  skip_blanks();
  if (rest_.empty()) return std::nullopt;
  if (name.empty() || !rest_.starts_with('[')) {
    return give_up(RecordFault::BadSgf, line_, word.quote_word());
  }
  for (; rest_.starts_with('['); skip_blanks()) {
    const int line = line_;
    const std::optional<std::string> value = take_value();
    if (!value) return give_up(RecordFault::UnclosedSgf, line);
    if (is_on_main_line_) visit({name, *value, line});
  }
  return std::nullopt;
}

RecordError SgfParser::give_up(RecordFault fault, int line, std::string text) {
  rest_ = {};
  return {fault, line, std::move(text)};
}

}  // namespace ttt::records
