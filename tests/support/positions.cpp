#include "support/positions.hpp"

#include <stdexcept>

namespace ttt {
namespace {

template <class Value>
Value or_throw(Result<Value, NotationError> result) {
  if (!result) throw std::invalid_argument(describe(result.error()));
  return *result;
}

bool starts_row(const Board& board, Cell start, int across, int down) {
  for (int step = 0; step < board.shape().line_length(); ++step) {
    const Cell cell{start.column + step * across, start.row + step * down};
    if (!board.shape().contains(cell) || board.at(cell) != board.at(start)) return false;
  }
  return true;
}

}  // namespace

Position position_of(std::string_view text) { return or_throw(parse_position(text)); }
Shape shape_of(std::string_view text) { return or_throw(parse_shape(text)); }
Cell cell_of(std::string_view text) { return parse_cell(text).value(); }

std::vector<Shape> all_shapes() {
  std::vector<Shape> shapes;
  for (int width = 3; width <= 20; ++width) {
    for (int height = 3; height <= 20; ++height) {
      for (int length = 3; length <= 6; ++length) {
        if (const auto shape = Shape::make(width, height, length)) shapes.push_back(*shape);
      }
    }
  }
  return shapes;
}

std::optional<Mark> naive_winner(const Board& board) {
  for (const Cell start : board.shape().cells()) {
    if (!board.at(start)) continue;
    for (const int across : {-1, 0, 1}) {
      for (const int down : {-1, 0, 1}) {
        if ((across != 0 || down != 0) && starts_row(board, start, across, down)) {
          return board.at(start);
        }
      }
    }
  }
  return std::nullopt;
}

void PrintTo(Cell cell, std::ostream* out) { *out << to_string(cell); }
void PrintTo(Shape shape, std::ostream* out) { *out << to_string(shape); }
void PrintTo(const Position& position, std::ostream* out) { *out << to_string(position); }

}  // namespace ttt
