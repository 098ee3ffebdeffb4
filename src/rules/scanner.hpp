#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// A cursor over text that a person typed or pasted. Letters match in either case. A step that
/// finds nothing leaves the cursor where it was; copy the scanner to look further ahead.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool at_end() const { return rest_.empty(); }
  /// At the end, a blank, a comma or a semicolon.
  bool at_word_end() const;

  /// Takes `expected`, which is given in lower case.
  bool take(std::string_view expected);
  /// Takes a run of digits. Numbers too large to matter read as 1,000,000.
  std::optional<int> take_number();
  /// Takes a letter, and gives its place in the alphabet from 0.
  std::optional<int> take_letter();

  /// Skips white space, no-break spaces and byte order marks.
  void skip_blanks();
  /// Skips blanks, commas and semicolons.
  void skip_separators();

  /// The word at the cursor, to quote in a message: cut short, and with `?` in place of control
  /// characters and bytes that are not UTF-8.
  std::string quote_word() const;

 private:
  bool take_blank();
  bool take_separator();

  std::string_view rest_;
};

}  // namespace ttt
