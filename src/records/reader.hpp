#pragma once

// The one reader of records. It tells the formats apart by their content.

#include <functional>
#include <optional>
#include <string_view>

#include "records/record.hpp"

namespace ttt::records {

struct ReadOptions {
  /// The empty position, for the records that name no board. Without it, one is guessed.
  std::optional<Position> board{};
  /// Offsets give other cells on another board, so guess one only where it can easily be changed.
  bool guesses_board_of_offsets = false;
};

using RecordVisitor = std::function<void(const Result<Record, RecordError>&)>;

/// Passes each game or position in `text` to `visit`, or why it cannot be read. There is at least
/// one call. Time is linear in the text, and memory is that of one game.
void read_records(std::string_view text, const ReadOptions& options, const RecordVisitor& visit);

/// Whether `line` is a whole record that is no list of moves: SGF, offsets or a picture.
bool is_one_line_record(std::string_view line);

/// One line that holds one record and nothing else. A list of moves that names no board is on
/// `board`, or else on 3x3.
Result<Record, RecordError> read_one_line(std::string_view line,
                                          const std::optional<Position>& board);

}  // namespace ttt::records
