#pragma once

// A game or a position as a file records it. docs/records.md describes the formats.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/notation.hpp"

namespace ttt::records {

/// Five times the longest game on the largest board, with a pass before each mark.
inline constexpr std::size_t max_record_moves = 4000;
/// Some programs open a variation at every move.
inline constexpr int max_sgf_depth = 10'000;

struct Comment {
  /// How many moves are on the board where it stands.
  std::size_t moves = 0;
  std::string text;

  friend bool operator==(const Comment&, const Comment&) = default;
};

struct Record {
  Position game;
  /// How many of the first moves only place set-up marks. Nobody played them in that order.
  std::size_t set_up_moves = 0;

  /// X's and O's, or empty. Names and comments are UTF-8, with no control character but LF.
  std::array<std::string, 2> names{};
  std::vector<Comment> comments{};

  /// Where it starts in its text, counted from 1.
  int line = 1;
  /// It names no board, and none was given, so it is on the smallest standard one that fits.
  bool is_board_guessed = false;
  /// It was played under rules such as renju or exact five. We judge it as freestyle.
  bool has_other_rules = false;
  /// The moves that those rules allowed after the row that ends a freestyle game.
  std::size_t dropped_moves = 0;
};

enum class RecordFault : std::uint8_t {
  /// A board or a move that the notation refuses too.
  Notation,
  NoRecord,
  TooManyMoves,
  WrongMoveNumber,
  UnclearContinuation,
  OddOffsets,
  OffsetsNeedBoard,
  UnevenPicture,
  ImpossibleMarks,
  NoSetUp,
  BadPsqLine,
  BadSgf,
  UnclosedSgf,
  SgfTooDeep,
  SgfOfOtherGame,
  LateSetUp,
};

struct RecordError {
  RecordFault fault = RecordFault::NoRecord;
  /// Counted from 1.
  int line = 1;
  /// The offending word, shortened and safe to print, or empty.
  std::string text{};
  /// Set if and only if the fault is Notation.
  std::optional<NotationError> notation{};

  static RecordError of(NotationError error, int line);
};

/// The cause in English, without the line.
std::string describe(const RecordError& error);

}  // namespace ttt::records
