#include "records/writer.hpp"

#include <algorithm>
#include <vector>

#include "records/marks.hpp"

namespace ttt::records {
namespace {

std::string point_of(Cell cell) {
  return {static_cast<char>('a' + cell.column), static_cast<char>('a' + cell.row)};
}

/// Nothing for an empty text.
std::string text_property(const char* name, std::string_view text) {
  if (text.empty()) return "";
  std::string property = std::string(name) + '[';
  for (const char byte : text) {
    if (byte == ']' || byte == '\\') property += '\\';
    property += byte;
  }
  return property + ']';
}

std::string comment_after(std::size_t moves, const Record& record) {
  const auto comment = std::ranges::find(record.comments, moves, &Comment::moves);
  return comment == record.comments.end() ? "" : text_property("C", comment->text);
}

std::string root_properties(const Record& record) {
  const Shape shape = record.game.shape();
  std::string size = std::to_string(shape.width());
  if (shape.height() != shape.width()) size += ':' + std::to_string(shape.height());
  return "FF[4]GM[4]CA[UTF-8]SZ[" + size + "]RU[" + to_string(record.game.rules()) + ']' +
         text_property("PB", record.names[0]) + text_property("PW", record.names[1]);
}

/// The position after the set-up, and its marks. It is the empty one unless the marks alone would
/// be read back as the same moves.
std::pair<Position, std::vector<PlacedMark>> set_up_of(const Record& record) {
  Position position = record.game.start();
  std::vector<PlacedMark> marks;
  for (const Move move : record.game.moves()) {
    if (position.moves().size() == record.set_up_moves) break;
    if (move) marks.push_back({*move, position.to_move()});
    position.play(move);
  }
  const auto again = position_with(position.rules(), marks, position.to_move());
  if (again && *again == position) return {position, marks};
  return {record.game.start(), {}};
}

std::string set_up_property(const char* name, Mark side, const std::vector<PlacedMark>& marks) {
  std::string points;
  for (const auto [cell, mark] : marks) {
    if (mark == side) points += '[' + point_of(cell) + ']';
  }
  return points.empty() ? "" : name + points;
}

}  // namespace

std::optional<std::string> to_pos(const Position& game) {
  if (game.first() == Mark::O || game.moves().empty()) return std::nullopt;
  std::string text;
  for (const Move move : game.moves()) {
    if (move == pass) return std::nullopt;
    text += to_string(move);
  }
  return text;
}

std::string to_sgf(const Record& record) {
  const auto [start, marks] = set_up_of(record);
  Mark mover = start.to_move();
  std::string text = "(;" + root_properties(record) + set_up_property("AB", Mark::X, marks) +
                     set_up_property("AW", Mark::O, marks);
  if (!marks.empty() || mover == Mark::O) text += mover == Mark::X ? "PL[B]" : "PL[W]";

  const std::vector<Move>& moves = record.game.moves();
  text += comment_after(start.moves().size(), record);
  for (std::size_t index = start.moves().size(); index < moves.size(); ++index) {
    text += mover == Mark::X ? ";B[" : ";W[";
    if (moves[index]) text += point_of(*moves[index]);
    text += ']' + comment_after(index + 1, record);
    mover = other(mover);
  }
  return text + ')';
}

}  // namespace ttt::records
