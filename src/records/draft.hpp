#pragma once

// What the parser of each format finds. The rules are applied to it afterwards, in one place.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/marks.hpp"
#include "records/record.hpp"

namespace ttt::records {

struct DraftMove {
  Move move;
  int line = 1;
  /// How the file writes it, for a message. Empty if the cell's name says it better.
  std::string word{};
  /// Who makes it, where the format says. A side that is left out has passed.
  std::optional<Mark> mark{};
};

struct Draft {
  int line = 1;
  /// The empty position, unless the board is to be guessed.
  std::optional<Position> board{};

  std::vector<PlacedMark> set_up{};
  /// Who moves after the set-up.
  std::optional<Mark> mover{};
  std::vector<DraftMove> moves{};
  /// The cells of `moves` count from the middle of the board.
  bool has_offsets = false;

  bool has_other_rules = false;
  std::array<std::string, 2> names{};
  /// Each counts the entries of `moves` before it.
  std::vector<Comment> comments{};

  /// The first fault that the parser met.
  std::optional<RecordError> error{};

  /// Fails once there are too many.
  void add(DraftMove move);
  void fail(RecordError fault);
  /// Fails at the next move, which is not written as one. `text` starts with it.
  void fail_at_move(std::string_view text, int at_line);
  /// Fails at the board, which is written as `word`.
  void fail_at_board(NotationError::Kind kind, std::string word);
  /// Takes `given` if it has this size, and else the board that the size stands for. Where a size
  /// alone is not enough, `usual_line` says how many in a row win.
  void set_size(int width, int height, const std::optional<Position>& given,
                std::optional<int> usual_line);
};

Result<Record, RecordError> record_of(const Draft& draft);

/// A name or a comment without its control characters and outer blanks. Empty if it is not UTF-8.
std::string clean_text(std::string_view text);

}  // namespace ttt::records
