#include "gomocup/brain.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "host/memory_limit.hpp"
#include "rules/set_up.hpp"

namespace ttt::gomocup {
namespace {

constexpr std::int64_t megabyte = 1 << 20;
/// The memory that the program's code, libraries and stack take.
constexpr std::int64_t memory_overhead = 8 * megabyte;
constexpr std::int64_t min_memory = memory_overhead + 2 * megabyte;
/// Enough for Roboto's tables at their default size.
constexpr std::int64_t default_memory = memory_overhead + 64 * megabyte;

constexpr const char* no_board = "ERROR there is no board: send START first";

/// A position with these stones and X, the brain, to move. The manager may send any number of
/// stones for each side.
Result<Position, std::string> position_of(Shape shape, const std::vector<Cell>& own,
                                          const std::vector<Cell>& opponents) {
  auto position = set_up(Rules(shape), Mark::X, own, opponents);
  if (position) return std::move(*position);
  const auto [error, move] = position.error();
  return to_point(*move) + (error == MoveError::OffBoard ? " is off the board" : " is taken");
}

bool is_data_line(std::string_view line) {
  return line.find_first_not_of("0123456789-, \t") == std::string_view::npos;
}

}  // namespace

std::optional<std::string> Brain::handle_line(std::string_view line) {
  const auto [keyword, rest] = split_keyword(line);
  if (keyword.empty()) return std::nullopt;
  if (keyword == "END") {
    has_ended_ = true;
  } else if (keyword == "INFO") {
    apply_info(split_keyword(rest));
  } else if (pending_board_) {
    if (keyword == "DONE") return finish_board();
    add_board_line(line);
  } else if (is_in_unknown_command_ && (keyword == "DONE" || is_data_line(line))) {
    is_in_unknown_command_ = keyword != "DONE";
  } else {
    is_in_unknown_command_ = false;
    if (keyword != "BOARD" && keyword != "YXBOARD") return answer(keyword, rest);
    pending_board_.emplace(PendingBoard{.wants_move = keyword == "BOARD"});
  }
  return std::nullopt;
}

std::string Brain::answer(std::string_view keyword, std::string_view rest) {
  if (keyword == "ABOUT") return R"(name="tictactoe", version=")" TICTACTOE_VERSION "\"";
  if (keyword == "RESTART") return restart();
  if (keyword == "BEGIN") return make_move(stones_);
  if (keyword == "START") {
    // Yixin-Board sends the width and the height, and then writes each cell as row,column.
    // Swapping the sides makes that the protocol's x,y.
    const KeywordLine sides = split_keyword(rest);
    const auto width = parse_numbers(sides.keyword, 1);
    const auto height = sides.rest.empty() ? width : parse_numbers(sides.rest, 1);
    return width && height ? start(height->front(), width->front()) : "ERROR expected START size";
  }
  if (keyword == "RECTSTART") {
    const auto sides = parse_numbers(rest, 2);
    return sides ? start(sides->front(), sides->back()) : "ERROR expected RECTSTART width,height";
  }
  if (keyword != "TURN" && keyword != "TAKEBACK") {
    is_in_unknown_command_ = true;
    return "UNKNOWN command";
  }

  const std::optional<Cell> cell = parse_point(rest);
  if (!cell) return fmt::format("ERROR expected {} x,y", keyword);
  if (keyword == "TAKEBACK") return take_back(*cell);
  Stones stones = stones_;
  stones.opponents.push_back(*cell);
  return make_move(std::move(stones));
}

void Brain::apply_info(const KeywordLine& info) {
  const auto numbers = parse_numbers(info.rest, 1);
  if (!numbers) return;
  const std::int64_t value = numbers->front();
  const Millis time(std::clamp<std::int64_t>(value, 0, std::numeric_limits<std::int32_t>::max()));

  if (info.keyword == "TIMEOUT_TURN") time_manager_.set_turn_limit(time);
  if (info.keyword == "TIMEOUT_MATCH") time_manager_.set_match_limit(time);
  if (info.keyword == "TIME_LEFT") time_manager_.set_time_left(time);
  if (info.keyword == "RULE") rule_ = value;
  if (info.keyword == "LINE_LENGTH") line_length_ = clamp_to_int(value);
  if (info.keyword == "MAX_MEMORY" && value != max_memory_) {
    max_memory_ = value;
    roboto_.reset();
  }
}

std::string Brain::start(std::int64_t width, std::int64_t height) {
  const auto shape = Shape::make(clamp_to_int(width), clamp_to_int(height), line_length_);
  if (!shape) {
    return fmt::format(
        "ERROR cannot play {} in a row on {}x{}: sides go from {} to {}, and the line must fit",
        line_length_, width, height, Shape::min_side, Shape::max_side);
  }
  shape_ = *shape;
  return restart();
}

std::string Brain::restart() {
  if (!shape_) return no_board;
  stones_ = {};
  time_manager_.restart();
  return "OK";
}

std::string Brain::take_back(Cell cell) {
  const bool was_there = std::erase(stones_.own, cell) + std::erase(stones_.opponents, cell) > 0;
  return was_there ? "OK" : fmt::format("ERROR there is no stone on {}", to_point(cell));
}

void Brain::add_board_line(std::string_view line) {
  const auto numbers = parse_numbers(line, 3);
  const bool is_own = numbers && numbers->back() == static_cast<int>(Stone::Own);
  const bool is_opponents = numbers && numbers->back() == static_cast<int>(Stone::Opponents);
  if (!is_own && !is_opponents) {
    pending_board_->is_malformed = true;
    return;
  }
  std::vector<Cell>& cells = is_own ? pending_board_->stones.own : pending_board_->stones.opponents;
  // Bounds memory: one stone more than the largest board holds already makes the command fail.
  if (cells.size() <= Shape::max_cells) {
    cells.push_back({clamp_to_int((*numbers)[0]), clamp_to_int((*numbers)[1])});
  }
}

std::string Brain::finish_board() {
  PendingBoard board = *std::exchange(pending_board_, std::nullopt);
  if (board.is_malformed) return "ERROR each line of BOARD must be x,y,1 or x,y,2";
  if (board.wants_move) return make_move(std::move(board.stones));
  if (!shape_) return no_board;
  const auto position = position_of(*shape_, board.stones.own, board.stones.opponents);
  if (!position) return "ERROR " + position.error();
  stones_ = std::move(board.stones);
  return "OK";
}

std::string Brain::make_move(Stones stones) {
  const Millis began = clock_();
  if (!shape_) return no_board;
  if (rule_ != 0) return fmt::format("ERROR cannot play rule {}, only 0 (freestyle)", rule_);
  if (max_memory_ > 0 && max_memory_ < min_memory) {
    return fmt::format("ERROR max_memory must be at least {}", min_memory);
  }
  const auto position = position_of(*shape_, stones.own, stones.opponents);
  if (!position) return "ERROR " + position.error();
  if (position->is_finished()) return "ERROR the game is over";

  const int empty_cells = shape_->cell_count() - position->board().mark_count();
  Budget budget = Budget::of_time(time_manager_.thinking_time(empty_cells), clock_);
  const Cell cell = roboto().choose(*position, Level::Master, random_, budget);
  time_manager_.charge(clock_() - began);
  stones_ = std::move(stones);
  stones_.own.push_back(cell);
  return to_point(cell);
}

Roboto& Brain::roboto() {
  if (roboto_) return *roboto_;
  if (max_memory_ <= 0 || max_memory_ >= default_memory) {
    return roboto_.emplace(affordable_memory(Roboto::default_memory));
  }
  // Use only two thirds, because a growing table briefly holds both its old and its new memory.
  return roboto_.emplace(static_cast<std::size_t>(max_memory_ - memory_overhead) * 2 / 3);
}

}  // namespace ttt::gomocup
