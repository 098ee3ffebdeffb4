#pragma once

// The syntax of SGF, the Smart Game Format: trees of nodes, each with properties.
//
//     (;GM[4]SZ[15];B[hh](;W[ig];B[ii])(;W[gg]))
//
// A game's main line takes the first branch of every fork.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "records/record.hpp"

namespace ttt::records {

/// One value of a property: `AB[aa][bb]` has two.
struct SgfValue {
  /// In capitals.
  std::string_view name;
  /// Without its escapes, in the file's own encoding.
  std::string_view text;
  int line = 1;
};

/// The rest of a longer value, which can only be a comment, is left out.
inline constexpr std::size_t max_sgf_value_bytes = 1 << 20;

/// Reads game trees one after another. It keeps no stack, so nesting costs no memory.
class SgfParser {
 public:
  explicit SgfParser(std::string_view text) : rest_(text) {}

  /// Skips to the next game, and returns whether there is one. Mail puts other text before it.
  bool find_game();
  int line() const { return line_; }

  /// Passes each value of the game's main line to `visit`. After an error nothing more is found,
  /// since brackets can no longer be trusted.
  std::optional<RecordError> read_game(const std::function<void(SgfValue)>& visit);

 private:
  void skip(std::size_t count);
  void skip_blanks();
  std::string take_name();
  /// Takes `[text]`. Nothing if it is not closed.
  std::optional<std::string> take_value();
  std::optional<RecordError> read_property(const std::function<void(SgfValue)>& visit);
  RecordError give_up(RecordFault fault, int line, std::string text = "");

  std::string_view rest_;
  int line_ = 1;
  bool is_on_main_line_ = true;
  bool has_read_game_ = false;
};

}  // namespace ttt::records
