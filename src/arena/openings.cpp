#include "arena/openings.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "host/failure.hpp"
#include "host/position_file.hpp"

namespace ttt {
namespace {

/// Within the middle seven columns and rows, or the middle six of an even number.
bool is_near_centre(Shape shape, Cell cell) {
  return std::abs(2 * cell.column + 1 - shape.width()) <= 6 &&
         std::abs(2 * cell.row + 1 - shape.height()) <= 6;
}

}  // namespace

std::vector<Position> read_openings(const std::string& path) {
  PositionFile file(path);
  std::vector<Position> openings;
  while (const std::optional<TextLine> line = file.next()) {
    auto position = read_unfinished_position(*line);
    if (!position) throw Failure(fmt::format("{}: {}", file.place_of(*line), position.error()));
    openings.push_back(std::move(*position));
  }
  if (openings.empty()) throw Failure(fmt::format("there are no openings in {}", path));
  return openings;
}

Position random_opening(Shape shape, int moves, Random& random) {
  Position position(shape);
  for (int played = 0; played < moves && played + 1 < shape.cell_count(); ++played) {
    std::vector<Cell> cells = position.board().empty_cells();
    std::erase_if(cells, [&](Cell cell) {
      return !is_near_centre(shape, cell) ||
             position.board().completes_line(cell, position.to_move());
    });
    if (cells.empty()) break;
    position.play(random.pick(cells));
  }
  return position;
}

}  // namespace ttt
