#include "arena/openings.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "host/failure.hpp"
#include "host/output.hpp"
#include "host/position_file.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// Even a short match checks this many openings, since a later line can show that the first was
/// misread.
constexpr int least_checked_openings = 1'000;

/// Within the middle seven columns and rows, or the middle six of an even number.
bool is_near_centre(Shape shape, Cell cell) {
  return std::abs(2 * cell.column + 1 - shape.width()) <= 6 &&
         std::abs(2 * cell.row + 1 - shape.height()) <= 6;
}

}  // namespace

Openings Openings::read(const std::string& path, const std::optional<BoardOption>& board,
                        std::optional<int> wanted) {
  PositionFile file(path, board);
  Openings openings;
  while (!wanted || openings.count() < std::max(*wanted, least_checked_openings)) {
    const std::optional<PositionLine> line = file.next();
    if (!line) break;
    const auto opening = file.read(*line, refuse_finished);
    if (!opening)
      throw Failure(fmt::format("{}: {}", file.place_of(line->number), opening.error()));
    if (board && opening->game.rules() != board->rules) {
      throw UsageError(fmt::format("{}: the opening is on {}, but --board is {}",
                                   file.place_of(line->number), to_string(opening->game.rules()),
                                   to_string(board->rules)));
    }
    openings.add(opening->game);
  }
  if (openings.count() == 0) throw Failure(fmt::format("there are no openings in {}", path));
  // Without a file the arena plays on 15x15, so 3x3 may come as a surprise.
  if (!board && !file.has_named_board()) {
    print_line(stderr, "Note: the openings name no board, so 3x3 was assumed. --board names one.");
  }
  return openings;
}

Position Openings::next() {
  Position opening = position_at(next_offset_);
  next_offset_ = (next_offset_ + to_string(opening).size() + 1) % text_.size();
  return opening;
}

void Openings::add(const Position& opening) {
  const std::string line = to_string(opening) + '\n';
  text_.insert(text_.end(), line.begin(), line.end());
  ++count_;
}

Position Openings::position_at(std::size_t offset) const {
  const auto start = text_.begin() + static_cast<std::ptrdiff_t>(offset);
  const auto position = parse_position(std::string(start, std::find(start, text_.end(), '\n')));
  // Writing the board in full can push the longest line past the notation's limit.
  if (!position) throw Failure(describe(position.error()));
  return *position;
}

Position random_opening(Position position, int moves, Random& random) {
  const Shape shape = position.shape();
  for (int played = 0; played < moves && played + 1 < shape.cell_count(); ++played) {
    std::vector<Cell> cells = position.legal_cells();
    std::erase_if(cells, [&](Cell cell) {
      position.play(cell);
      const bool finishes = position.is_finished();
      position.undo();
      return finishes || (position.rules().is_standard() && !is_near_centre(shape, cell));
    });
    if (cells.empty()) break;
    position.play(random.pick(cells));
  }
  return position;
}

}  // namespace ttt
