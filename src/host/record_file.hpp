#pragma once

// Reads whole records for the command line: a file, standard input or an argument.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "host/position_text.hpp"
#include "records/record.hpp"

namespace ttt {

/// A million games of five in a row take less.
inline constexpr std::size_t max_record_file_bytes = std::size_t{256} << 20;

struct RecordText {
  std::string text;
  /// The file's path, for messages. Empty for standard input or an argument.
  std::string path{};
};

/// All of a file, as UTF-8 unless it had invalid bytes. `-` is standard input. Throws UsageError if
/// it cannot be opened, and Failure if it is too large.
RecordText read_record_file(const std::string& path);

/// Gets a record or an error message in English, and its place, such as `games.sgf, line 3`.
using RecordHandler =
    std::function<void(const Result<records::Record, std::string>&, const std::string& place)>;

/// Notes about guessed boards and other rules go to standard error, each kind once.
void for_each_record(const RecordText& source, const std::optional<BoardOption>& board,
                     const RecordHandler& handle);

}  // namespace ttt
