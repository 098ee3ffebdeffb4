#include "rules/variants/ultimate.hpp"

#include <algorithm>

#include "rules/row_masks.hpp"
#include "rules/variants/variant_rules.hpp"

namespace ttt {
namespace {

constexpr Shape grid = Shape::classic();

/// The large board: each won small board is a mark.
Board large_board(const std::array<SmallBoard, 9>& boards) {
  Board board(grid);
  for (SmallBoardIndex index = 0; index < grid.cell_count(); ++index) {
    if (const auto winner = boards[index].winner) board.place(grid.cell_at(index), *winner);
  }
  return board;
}

class UltimateRules final : public VariantRules {
 public:
  std::string_view name() const override { return "ultimate"; }
  Shape shape() const override { return *Shape::make(9, 9, 3); }

  std::optional<MoveError> check(const Position& position, Move move) const override {
    if (move == pass) return MoveError::NoPass;
    const SmallBoardIndex index = small_board_of(*move);
    if (required_small_board(position).value_or(index) != index) return MoveError::WrongBoard;
    if (!small_board(position, index).is_open) return MoveError::ClosedBoard;
    return std::nullopt;
  }

  std::optional<Ending> ending(const Position& position) const override {
    if (small_board(position, small_board_of(*position.moves().back())).is_open)
      return std::nullopt;
    if (!deciding_lines(position).empty()) return Ending{other(position.to_move())};

    const std::array<SmallBoard, 9> boards = small_boards(position);
    if (std::ranges::any_of(boards, &SmallBoard::is_open)) return std::nullopt;
    const auto lead = std::ranges::count(boards, Mark::X, &SmallBoard::winner) -
                      std::ranges::count(boards, Mark::O, &SmallBoard::winner);
    if (lead == 0) return Ending{};
    return Ending{lead > 0 ? Mark::X : Mark::O};
  }

  /// These run through the middle cells of the small boards.
  std::vector<Line> deciding_lines(const Position& position) const override {
    const Board board = large_board(small_boards(position));
    const Cell last = grid.cell_at(small_board_of(*position.moves().back()));
    if (!board.at(last)) return {};
    std::vector<Line> lines = board.completed_lines(last, *board.at(last));
    for (auto& [first, direction, length] : lines) {
      first = {3 * first.column + 1, 3 * first.row + 1};
      direction = {3 * direction.columns, 3 * direction.rows};
    }
    return lines;
  }

  bool is_drawn_early(const Position& /*position*/) const override { return false; }
};

}  // namespace

std::string_view small_board_name(SmallBoardIndex index) {
  constexpr std::array<std::string_view, 9> names{"top left",    "top middle",    "top right",
                                                  "middle left", "middle",        "middle right",
                                                  "bottom left", "bottom middle", "bottom right"};
  return names[index];
}

SmallBoard small_board(const Position& position, SmallBoardIndex index) {
  const Cell place = grid.cell_at(index);
  SmallBoard board{.corner = {3 * place.column, 3 * place.row}, .winner = std::nullopt};

  std::array<unsigned, 2> marks{};
  for (int bit = 0; bit < grid.cell_count(); ++bit) {
    const Cell cell{board.corner.column + bit % 3, board.corner.row + bit / 3};
    if (const auto mark = position.board().at(cell)) marks[static_cast<int>(*mark)] |= 1U << bit;
  }
  for (const unsigned row : row_masks) {
    if ((marks[0] & row) == row) board.winner = Mark::X;
    if ((marks[1] & row) == row) board.winner = Mark::O;
  }
  board.is_open = !board.winner && (marks[0] | marks[1]) != 0777;
  return board;
}

std::array<SmallBoard, 9> small_boards(const Position& position) {
  std::array<SmallBoard, 9> boards;
  for (SmallBoardIndex index = 0; index < grid.cell_count(); ++index) {
    boards[index] = small_board(position, index);
  }
  return boards;
}

std::optional<SmallBoardIndex> required_small_board(const Position& position) {
  const std::optional<Cell> last = position.last_cell();
  if (!last) return std::nullopt;
  const SmallBoardIndex index = grid.index_of({last->column % 3, last->row % 3});
  if (!small_board(position, index).is_open) return std::nullopt;
  return index;
}

const VariantRules& ultimate_rules() {
  static constexpr UltimateRules rules;
  return rules;
}

}  // namespace ttt
