#include "records/line_content.hpp"

#include <algorithm>

#include <utf8/core.h>

#include "rules/rules.hpp"
#include "rules/scanner.hpp"

namespace ttt {
namespace {

bool is_ascii_letter(unsigned char byte) { return (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z'; }

/// Any byte beyond ASCII counts, so that words are found in every script and encoding.
bool is_letter(unsigned char byte) { return byte >= 0x80 || is_ascii_letter(byte); }

// The next three functions may leave the scanner anywhere when they find nothing.

/// Takes the start of a board, such as `6x`, and returns the width.
std::optional<int> take_board_start(Scanner& text) {
  const std::optional<int> width = text.take_number();
  text.skip_blanks();
  return text.take("x") || text.take("×") ? width : std::nullopt;
}

bool take_move_word(Scanner& text) {
  if (text.take("pass")) return text.at_word_end();
  return text.take_letter() && text.take_number();
}

std::optional<int> take_move_number(Scanner& text) {
  const std::optional<int> number = text.take_number();
  return number && (text.take(".") || text.take(")")) ? number : std::nullopt;
}

Scanner first_word_of(std::string_view text) {
  Scanner scanner(text);
  scanner.skip_separators();
  return scanner;
}

/// Whether `take` succeeds at the start of some word.
bool has_word(std::string_view text, bool (*take)(Scanner&)) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char before = at == 0 ? ' ' : text[at - 1];
    const bool is_word_start = !is_ascii_letter(before) && (before < '0' || before > '9');
    Scanner word(text.substr(at));
    if (is_word_start && take(word)) return true;
  }
  return false;
}

}  // namespace

bool is_blank(std::string_view text) { return first_word_of(text).at_end(); }

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string_view without_comment(std::string_view text) { return text.substr(0, text.find('#')); }

bool starts_with_board(std::string_view text) {
  const auto is_named = [&](Variant variant) {
    Scanner word = first_word_of(text);
    return word.take(to_string(variant)) && (word.at_word_end() || word.take("/"));
  };
  Scanner word = first_word_of(text);
  return take_board_start(word) || std::ranges::any_of(named_variants, is_named);
}

bool starts_with_notation(std::string_view text) {
  Scanner word = first_word_of(text);
  if (Scanner numbered = word; take_move_number(numbered)) {
    word = numbered;
    word.take("..");
    word.skip_blanks();
  }
  return starts_with_board(text) || take_move_word(word);
}

bool holds_moves(std::string_view text) {
  return starts_with_notation(text) && mentions_move(text);
}

bool starts_with_value(std::string_view text) {
  Scanner word = first_word_of(text);
  return (word.take("win") || word.take("draw") || word.take("loss")) && word.at_word_end();
}

std::optional<int> later_move_number(std::string_view text) {
  Scanner word = first_word_of(text);
  const std::optional<int> number = take_move_number(word);
  const bool is_later = number && (*number > 1 || word.take(".."));
  word.skip_separators();
  return is_later && (word.at_end() || holds_moves(text)) ? number : std::nullopt;
}

bool is_prose(std::string_view text) {
  // A picture of a board, such as XXO or OOX, is no word, and neither is a slip such as bb.
  const auto is_picture = [](std::string_view letters) {
    return letters.find_first_not_of("xXoObB") == std::string_view::npos;
  };
  for (std::size_t at = 0; at + 3 <= text.size(); ++at) {
    const std::string_view three = text.substr(at, 3);
    if (std::ranges::all_of(three, is_letter) && !is_picture(three)) {
      return !starts_with_notation(text);
    }
  }
  return false;
}

bool mentions_larger_board(std::string_view text) {
  return has_word(text, [](Scanner& word) {
    const std::optional<int> width = take_board_start(word);
    word.skip_blanks();
    const std::optional<int> height = word.take_number();
    return width && height && (width != 3 || height != 3);
  });
}

bool is_markup(std::string_view line) {
  if (mentions_larger_board(line)) return false;
  Scanner text(line);
  text.skip_blanks();
  text.take("\"");
  return text.take("```") || text.take("~~~") || text.take("sep=");
}

bool mentions_move(std::string_view text) { return has_word(text, take_move_word); }

}  // namespace ttt
