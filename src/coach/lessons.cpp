#include "coach/lessons.hpp"

#include <algorithm>

#include "coach/hint.hpp"
#include "coach/random_board.hpp"

namespace ttt::coach {
namespace {

bool is_taught_on(Lesson lesson, Shape shape) {
  if (lesson < Lesson::OpenRow) return shape == Shape::classic();
  return shape == six_by_six() || (shape == nine_by_nine() && lesson != Lesson::OpenRow);
}

std::vector<Cell> cells_stopping_forks(const Position& position) {
  const std::vector<Cell> forks = forking_cells(position.board(), Mark::O);
  if (forks.empty()) return {};
  std::vector<Cell> cells = threatening_cells(position.board(), Mark::O);
  std::erase_if(cells, [&](Cell cell) {
    return !forking_cells(after(position, cell).board(), Mark::O).empty();
  });
  return cells;
}

std::vector<Cell> cells_keeping(Value value, const Position& position, Solver& solver) {
  Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
  std::vector<Cell> cells;
  for (const auto& [cell, kept] : solver.solve_moves(position, budget)) {
    if (kept != Value::Unknown && kept >= value) cells.push_back(cell);
  }
  return cells;
}

Value goal_of(Lesson lesson) {
  const bool defends = lesson == Lesson::Block || lesson == Lesson::BlockFork ||
                       lesson == Lesson::Opening || lesson == Lesson::Draw ||
                       lesson == Lesson::BlockOpenRow;
  return defends ? Value::Draw : Value::Win;
}

std::vector<Cell> right_answers(Lesson lesson, const Position& position, Solver& solver) {
  if (auto wins = finishing_cells(position.board(), Mark::X); !wins.empty()) return wins;
  if (lesson == Lesson::BlockOpenRow) return cells_stopping_forks(position);
  return cells_keeping(goal_of(lesson), position, solver);
}

/// The right answer to show: the fastest win, or else the most instructive answer.
Cell model_answer(Lesson lesson, const Position& position, const std::vector<Cell>& answers,
                  Solver& solver) {
  const std::vector<Cell> cells = most_instructive_first(position);
  const Cell most_instructive = *std::ranges::find_first_of(cells, answers);
  if (goal_of(lesson) != Value::Win) return most_instructive;
  Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
  const Cell fastest = hint_from(position, {Value::Win, most_instructive}, solver, budget).cell;
  return std::ranges::count(answers, fastest) > 0 ? fastest : most_instructive;
}

}  // namespace

std::optional<Puzzle> puzzle_at(Lesson lesson, const Position& position) {
  if (!is_taught_on(lesson, position.shape()) || position.is_finished() ||
      position.to_move() != Mark::X) {
    return std::nullopt;
  }
  Roboto roboto = fresh_roboto();
  std::vector<Cell> answers = right_answers(lesson, position, roboto.solver());
  if (answers.empty()) return std::nullopt;

  const Cell idea = model_answer(lesson, position, answers, roboto.solver());
  std::vector<Row> rows = explain(position, idea, goal_of(lesson) == Value::Win).rows;
  // A quiet defence has no rows of its own, so show the rows of O's that it blocks.
  if (rows.empty()) rows = rows_started(position.board(), idea, Mark::O);
  return Puzzle{position, std::move(answers), idea, std::move(rows)};
}

Roboto fresh_roboto() { return Roboto(std::size_t{7} << 20); }

}  // namespace ttt::coach
