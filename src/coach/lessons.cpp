#include "coach/lessons.hpp"

#include <algorithm>
#include <functional>

#include "coach/hint.hpp"
#include "coach/random_board.hpp"
#include "coach/variant_lessons.hpp"

namespace ttt::coach {
namespace {

bool suits(Lesson lesson, Shape shape) {
  if (lesson < Lesson::OpenRow) return shape == Shape::classic();
  return shape == six_by_six() || shape == seven_by_seven() || shape == nine_by_nine();
}

/// The cells on which O could fork, and those that leave it no fork from elsewhere.
std::vector<Cell> cells_against_forks(const Position& position) {
  const std::vector<Cell> forks = forking_cells(position.board(), Mark::O);
  if (forks.empty()) return {};
  std::vector<Cell> cells = threatening_cells(position.board(), Mark::O);
  std::erase_if(cells, [&](Cell cell) {
    return std::ranges::count(forks, cell) == 0 &&
           !forking_cells(after(position, cell).board(), Mark::O).empty();
  });
  return cells;
}

std::vector<Cell> middle_or_corners(const Board& board) {
  constexpr Cell middle{1, 1};
  if (!board.at(middle)) return {middle};
  std::vector<Cell> cells = board.empty_cells();
  std::erase_if(cells, [](Cell cell) { return cell.column == 1 || cell.row == 1; });
  return cells;
}

Value goal_of(Lesson lesson) {
  const bool defends = lesson == Lesson::Block || lesson == Lesson::BlockFork ||
                       lesson == Lesson::Opening || lesson == Lesson::Draw ||
                       lesson == Lesson::BlockOpenRow;
  return defends ? Value::Draw : Value::Win;
}

/// The right answer to show: one that follows the advice, else the fastest win, else the most
/// instructive.
Cell model_answer(Lesson lesson, const Position& position, const std::vector<Cell>& answers,
                  Solver& solver) {
  const auto is_right = [&](Cell cell) { return std::ranges::count(answers, cell) > 0; };
  std::vector<Cell> cells = most_instructive_first(position);
  std::erase_if(cells, std::not_fn(is_right));
  const auto advised = std::ranges::find_first_of(cells, advised_cells(lesson, position));
  if (advised != cells.end()) return *advised;
  if (goal_of(lesson) != Value::Win) return cells.front();
  Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
  const Cell fastest = hint_from(position, {Value::Win, cells.front()}, solver, budget).cell;
  return is_right(fastest) ? fastest : cells.front();
}

/// The rows that an attacking `idea` finishes or threatens to, or those that a defence spoils.
std::vector<Row> rows_of_idea(Lesson lesson, const Position& position, Cell idea) {
  if (goal_of(lesson) == Value::Win) {
    const Position next = after(position, idea);
    return next.winner() ? finished_rows(next) : threats_of(next.board(), Mark::X);
  }
  const std::vector<Row> rows = explain(position, idea, false).rows;
  return rows.empty() ? rows_started(position.board(), idea, Mark::O) : rows;
}

}  // namespace

std::optional<Puzzle> puzzle_at(Lesson lesson, const Position& position) {
  if (position.rules().variant() != variant_of(lesson) || position.is_finished() ||
      position.to_move() != Mark::X) {
    return std::nullopt;
  }
  if (!position.rules().is_standard()) return variant_puzzle_at(position);
  if (!suits(lesson, position.shape())) return std::nullopt;
  Solver solver = fresh_solver();
  std::optional<MoveValues> values = prove_moves(position, solver, nodes_for_a_puzzle);
  if (!values) return std::nullopt;
  std::vector<Cell> answers = cells_worth(goal_of(lesson), *values);
  if (answers.empty()) return std::nullopt;

  const Cell idea = model_answer(lesson, position, answers, solver);
  return Puzzle{position, std::move(*values), std::move(answers), idea,
                rows_of_idea(lesson, position, idea)};
}

std::vector<Cell> advised_cells(Lesson lesson, const Position& position) {
  const Board& board = position.board();
  switch (lesson) {
    case Lesson::Row:
    case Lesson::Win: return finishing_cells(board, Mark::X);
    case Lesson::Block: return finishing_cells(board, Mark::O);
    case Lesson::Fork:
    case Lesson::OpenRow: return forking_cells(board, Mark::X);
    case Lesson::BlockFork:
    case Lesson::BlockOpenRow: return cells_against_forks(position);
    case Lesson::Opening: return middle_or_corners(board);
    case Lesson::Draw:
    case Lesson::ForcedWin: return {};
    default: return variant_advised_cells(position);
  }
}

std::optional<MoveValues> prove_moves(const Position& position, Solver& solver,
                                      std::uint64_t nodes) {
  Budget budget = Budget::of_nodes(nodes);
  MoveValues values = solver.solve_moves(position, budget);
  const auto is_unknown = [](const auto& move) { return move.second == Value::Unknown; };
  if (std::ranges::any_of(values, is_unknown)) return std::nullopt;
  return values;
}

std::vector<Cell> cells_worth(Value least, const MoveValues& values) {
  std::vector<Cell> cells;
  for (const auto& [cell, value] : values) {
    if (value >= least) cells.push_back(cell);
  }
  return cells;
}

Solver fresh_solver() { return Solver(std::size_t{2} << 20); }

}  // namespace ttt::coach
