#pragma once

// Lists of cells: `h8 i9 h9`, `h8i9h9`, `h8_i9`, `1. h8 i9 2. h9 1-0`.

#include <string_view>
#include <utility>

#include "records/draft.hpp"
#include "records/lines.hpp"
#include "rules/scanner.hpp"

namespace ttt::records {

/// The moves of one game, on one line or several.
class MoveList {
 public:
  /// Adds its moves to `draft`.
  explicit MoveList(Draft draft) : draft_(std::move(draft)) {}

  void read(NumberedLine line);

  /// Whether `line`, which names no board, is more of this game. A later move number says so
  /// anywhere. If it is `adjacent` to the last line, so do a result, numbers that have not ended,
  /// and a column of single moves.
  bool is_continued_by(std::string_view line, bool is_adjacent) const;

  bool has_result() const { return has_result_; }
  const Draft& draft() const { return draft_; }

 private:
  void read_word(Scanner& text, int line);
  /// Whether this is the next move's number, in a way of counting that has fitted so far.
  bool accept_number(int number, bool is_reply);

  Draft draft_;
  int line_count_ = 0;
  bool is_numbered_ = false;
  bool may_count_moves_ = true;
  bool may_count_pairs_ = true;
  bool has_result_ = false;
};

}  // namespace ttt::records
