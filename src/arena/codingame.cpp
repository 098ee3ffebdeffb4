#include "arena/codingame.hpp"

#include <sstream>

#include <fmt/format.h>

namespace ttt::codingame {

std::string write_move(Cell cell) { return fmt::format("{} {}", cell.row, cell.column); }

std::optional<Cell> read_move(std::string_view line) {
  std::istringstream words{std::string(line)};
  Cell cell;
  if (!(words >> cell.row >> cell.column)) return std::nullopt;
  return cell;
}

std::string write_turn(std::optional<Cell> last, std::span<const Cell> allowed) {
  std::string text = fmt::format("{}\n{}\n", write_move(last.value_or(no_move)), allowed.size());
  for (const Cell cell : allowed) text += write_move(cell) + '\n';
  return text;
}

}  // namespace ttt::codingame
