#pragma once

// The questions that read, write and set up records, and their answers.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/common.hpp"
#include "records/marks.hpp"
#include "records/record.hpp"

namespace ttt {

/// The most text that records.wasm reads. Some 50,000 games in SGF take as much.
inline constexpr std::size_t max_record_text_bytes = std::size_t{16} << 20;
/// An answer lists games until it has this many, or this many bytes of moves and comments.
inline constexpr std::size_t max_listed_records = 2000;
inline constexpr std::size_t max_listed_bytes = std::size_t{1} << 20;
/// Of each game.
inline constexpr std::size_t max_comment_bytes = 48'000;

template <>
struct JsonFormat<records::RecordFault> {
  static constexpr auto type_name = "RecordFault";
  static constexpr auto about = "See src/records/record.cpp for what each means.";
  static constexpr std::string_view spell(records::RecordFault fault) {
    using enum records::RecordFault;
    switch (fault) {
      case Notation: return "notation";
      case NoRecord: return "no-record";
      case TooManyMoves: return "too-many-moves";
      case WrongMoveNumber: return "wrong-move-number";
      case UnclearContinuation: return "unclear-continuation";
      case OddOffsets: return "odd-offsets";
      case OffsetsNeedBoard: return "offsets-need-board";
      case UnevenPicture: return "uneven-picture";
      case ImpossibleMarks: return "impossible-marks";
      case NoSetUp: return "no-set-up";
      case BadPsqLine: return "bad-psq-line";
      case BadSgf: return "bad-sgf";
      case UnclosedSgf: return "unclosed-sgf";
      case SgfTooDeep: return "sgf-too-deep";
      case SgfOfOtherGame: return "sgf-of-other-game";
      case LateSetUp: return "late-set-up";
    }
    return {};
  }
};

template <>
struct JsonFormat<records::RecordError> {
  static constexpr auto type_name = "RecordError";
  static void fields(auto& field, auto& error) {
    field("fault", error.fault);
    field("line", error.line, "Counted from 1.");
    field("text", error.text, "The words at fault, or empty.");
    field.optional("notation", error.notation, "If the fault is in a board or a move.");
    std::optional<std::size_t> limit;
    if (error.fault == records::RecordFault::TooManyMoves) limit = records::max_record_moves;
    if (error.fault == records::RecordFault::SgfTooDeep) limit = records::max_sgf_depth;
    field.optional("limit", limit, "If the fault is that a limit is passed.");
  }
};

template <>
struct JsonFormat<records::Comment> {
  static constexpr auto type_name = "RecordComment";
  static void fields(auto& field, auto& comment) {
    field("moves", InRange{comment.moves, 0, records::max_record_moves},
          "How many are on the board where it stands, set-up included.");
    field("text", comment.text);
  }
};

/// What of a record is written to a file too.
void record_fields(auto& field, auto& record) {
  field("position", record.game);
  set_up_field(field, record.set_up_moves, record.game);
  field("nameOfX", record.names[0], "Or empty.");
  field("nameOfO", record.names[1]);
  field("comments", record.comments);
}

template <>
struct JsonFormat<records::Record> {
  static constexpr auto type_name = "GameRecord";
  static constexpr auto about = "The first `setUp` moves only place marks.";
  static void fields(auto& field, auto& record) {
    record_fields(field, record);
    field("line", record.line, "Where it starts in the text.");
    field("moves", record.game.moves().size() - record.set_up_moves, "After the set-up.");
    field.optional("boardGuessed", record.is_board_guessed);
    field.optional("otherRules", record.has_other_rules,
                   "Such as renju. We judge it as freestyle.");
    field.optional("droppedMoves", InRange{record.dropped_moves, 0, records::max_record_moves});
  }
};

struct RecordsAnswer {
  std::vector<records::Record> records{};
  std::size_t unlisted = 0;
  std::optional<records::RecordError> first_error{};
  std::size_t error_count = 0;

  static constexpr auto type_name = "Records";
  static void fields(auto& field, auto& answer) {
    field("records", answer.records);
    field("unlisted", answer.unlisted, "How many more were read, beyond the answer's limits.");
    field("firstError", answer.first_error);
    field("errors", answer.error_count);
  }
};

struct ReadQuestion {
  using Answer = RecordsAnswer;

  std::optional<Rules> board;

  static constexpr auto tag = "read";
  static constexpr auto type_name = "ReadQuestion";
  static constexpr auto about = "The text to read is the request's attachment.";
  static void fields(auto& field, auto& question) {
    field.optional("board", question.board, "For the records that name none, in place of a guess.");
  }
};

struct SgfAnswer {
  std::string sgf;

  static constexpr auto type_name = "SgfAnswer";
  static void fields(auto& field, auto& answer) { field("sgf", answer.sgf); }
};

struct SgfQuestion {
  using Answer = SgfAnswer;

  records::Record record;

  static constexpr auto tag = "sgf";
  static constexpr auto type_name = "SgfQuestion";
  static void fields(auto& field, auto& question) { record_fields(field, question.record); }
};

template <>
struct JsonFormat<records::PlacedMark> {
  static constexpr auto type_name = "PlacedMark";
  static void fields(auto& field, auto& placed) {
    field("cell", placed.cell);
    field("mark", placed.mark);
  }
};

struct SetUpQuestion {
  using Answer = RecordsAnswer;

  Rules board;
  std::vector<records::PlacedMark> marks;
  Mark mover;

  static constexpr auto tag = "place";
  static constexpr auto type_name = "SetUpQuestion";
  static constexpr auto about = "The answer has one record or one error.";
  static void fields(auto& field, auto& question) {
    field("board", question.board);
    field("marks", question.marks);
    field("mover", question.mover, "Unless that side has a finished row.");
  }
};

using RecordQuestion = std::variant<ReadQuestion, SgfQuestion, SetUpQuestion>;

template <>
struct JsonFormat<RecordQuestion> {
  static constexpr auto tag_key = "ask";
  static constexpr auto unknown_tag = "is not a known question";
};

/// JSON in and JSON out. A question that cannot be read gets a RequestError. A text to read is not
/// part of the JSON: it is attached after a NUL byte.
std::string answer_record_question(std::string_view request);

}  // namespace ttt
