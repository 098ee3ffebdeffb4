#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// A cursor over text that a person typed or pasted. Letters match in either case. A `take`
/// that finds nothing leaves the cursor where it was. To look ahead, use a copy of the scanner.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool at_end() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }
  /// Whether the text ends here, or a blank, a comma or a semicolon comes next.
  bool at_word_end() const;

  /// Takes `expected`, which is given in lower case.
  bool take(std::string_view expected);
  /// Takes the first of `choices` that comes next.
  bool take_any(std::initializer_list<std::string_view> choices);
  /// Takes a run of digits. Any number above 1,000,000 is read as 1,000,000.
  std::optional<int> take_number();
  /// Takes a letter, and gives its place in the alphabet from 0.
  std::optional<int> take_letter();

  /// Skips white space, no-break spaces and byte order marks.
  void skip_blanks();
  /// Skips blanks, commas and semicolons.
  void skip_separators();

  /// The word at the cursor, for an error message: shortened to about 20 bytes, with `?` in place
  /// of control characters and of bytes that are not valid UTF-8.
  std::string quote_word() const;

 private:
  bool take_blank();
  bool take_separator();

  std::string_view rest_;
};

}  // namespace ttt
