#include "records/record.hpp"

#include <utility>

namespace ttt::records {

RecordError RecordError::of(NotationError error, int line) {
  return {RecordFault::Notation, line, error.text, std::move(error)};
}

std::string describe(const RecordError& error) {
  const std::string quote = error.text.empty() ? "" : " (" + error.text + ")";
  switch (error.fault) {
    case RecordFault::Notation: return describe(*error.notation);
    case RecordFault::NoRecord:
      return "there is no game or position here; write one such as 3x3/3 b2 a1, or give a move "
             "list, SGF, PSQ, offsets or a picture of the marks";
    case RecordFault::TooManyMoves:
      return "a game may have at most " + std::to_string(max_record_moves) + " moves";
    case RecordFault::WrongMoveNumber:
      return "this move number" + quote +
             " does not follow from the moves before it; put back what is missing, or remove the "
             "numbers if they count games";
    case RecordFault::UnclearContinuation:
      return "these moves may go on from the line above or be a game of their own; join the two "
             "lines, or put a board before the moves";
    case RecordFault::OddOffsets:
      return "offsets come in pairs of column and row, such as 0,0, 1,-1, but one is left over";
    case RecordFault::OffsetsNeedBoard:
      return "offsets count from the middle of the board, and no board is named";
    case RecordFault::UnevenPicture:
      return "the rows of this picture do not make a board; each needs the same number of cells, "
             "and a blank line must part two pictures";
    case RecordFault::ImpossibleMarks:
      return "no game can reach these marks: a finished row would have ended it before the last "
             "one";
    case RecordFault::NoSetUp:
      return "in this game the order of the moves matters, so marks alone are not a position";
    case RecordFault::BadPsqLine:
      return "this line" + quote + " stands among PSQ's moves, which are column,row,time";
    case RecordFault::BadSgf: return "this" + quote + " is not SGF, which is written like ;B[hh]";
    case RecordFault::UnclosedSgf:
      return "a bracket opens here and is not closed; the SGF may have been cut short";
    case RecordFault::SgfTooDeep:
      return "SGF variations may be nested at most " + std::to_string(max_sgf_depth) + " deep";
    case RecordFault::SgfOfOtherGame: return "this SGF is of another game" + quote;
    case RecordFault::LateSetUp: break;
  }
  return "marks can be set up only before the first move";
}

}  // namespace ttt::records
