#pragma once

#include <optional>
#include <string>

#include "host/descriptor.hpp"
#include "host/line_reader.hpp"
#include "rules/position.hpp"
#include "rules/result.hpp"

namespace ttt {

/// A file with one position a line. Blank lines are skipped, and so is everything after a `#`.
class PositionFile {
 public:
  /// `-` is standard input. Throws UsageError if the file cannot be opened.
  explicit PositionFile(const std::string& path);

  /// The next line that is not blank, with its comment and double quotes removed.
  std::optional<TextLine> next();

  /// Where a line is, for a message: `games.txt, line 3`, or `line 3` on standard input.
  std::string place_of(const TextLine& line) const;

 private:
  std::string path_;
  Descriptor file_;
  LineReader lines_;
};

/// The position on a line, or an error message in English.
Result<Position, std::string> read_position(const TextLine& line);
/// The same, but a finished position is refused.
Result<Position, std::string> read_unfinished_position(const TextLine& line);

}  // namespace ttt
