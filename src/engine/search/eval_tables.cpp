#include "engine/search/eval_tables.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/random.hpp"

namespace ttt::search {
namespace {

/// The 5x5 block around `centre`, and the cells three steps away along its four lines.
SquareSet neighbourhood_of(Cell centre, Shape shape) {
  SquareSet neighbourhood;
  for (int rows = -3; rows <= 3; ++rows) {
    for (int columns = -3; columns <= 3; ++columns) {
      const Cell cell{centre.column + columns, centre.row + rows};
      const bool is_close = std::max(std::abs(columns), std::abs(rows)) <= 2;
      const bool is_in_line = columns == 0 || rows == 0 || std::abs(columns) == std::abs(rows);
      if (shape.contains(cell) && (is_close || is_in_line)) neighbourhood.insert(square_of(cell));
    }
  }
  return neighbourhood;
}

}  // namespace

EvalTables::EvalTables(Shape shape) : shape_(shape), patterns_(shape.line_length()) {
  for_each_pattern_code([&](PatternCode code) {
    square_evals_[code] = {code, network_.id_of(code), threat_of(code)};
  });
  fill_offsets();
  Random random(0);
  for (const Cell cell : shape.cells()) {
    neighbourhoods_[square_of(cell)] = neighbourhood_of(cell, shape);
    zobrist_keys_[square_of(cell)] = {random.next(), random.next()};
  }
}

void EvalTables::fill_offsets() {
  offsets_.fill(offset_count - 1);
  for (int rows = -far_distance; rows <= far_distance; ++rows) {
    for (int columns = -far_distance; columns <= far_distance; ++columns) {
      offsets_[square_count + square_of({columns, rows})] =
          static_cast<std::uint8_t>(offset_index(columns, rows));
    }
  }
}

}  // namespace ttt::search
