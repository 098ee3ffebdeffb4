#include "coach/attempt.hpp"

#include <algorithm>

#include "coach/hint.hpp"
#include "coach/variant_lessons.hpp"
#include "engine/classic.hpp"

namespace ttt::coach {
namespace {

/// Plays on from a puzzle's position, and records a frame for each move.
class Playout {
 public:
  explicit Playout(Position start) : position_(std::move(start)) {}

  const Position& position() const { return position_; }
  std::vector<Frame> frames() && { return std::move(frames_); }

  /// Highlights the winning rows, else the rows that are one move from winning, else the rows that
  /// explain the move.
  void play(Cell cell) {
    const Explanation explanation = explain(position_, cell, false);
    position_.play(cell);
    std::vector<Row> rows = finished_rows(position_);
    if (!position_.is_finished()) {
      for (const Mark mark : {Mark::X, Mark::O}) {
        for (const Row& row : threats_of(position_.board(), mark)) rows.push_back(row);
      }
    }
    frames_.push_back({position_, rows.empty() ? explanation.rows : rows});
  }

  /// `winner` must have a proved win. The loser plays without search, because its longest
  /// resistance would be a series of useless threats that teach nothing.
  void play_to_the_end(Mark winner) {
    Solver solver = fresh_solver();
    while (!position_.is_finished()) {
      play(position_.to_move() == winner ? fastest_win(solver)
                                         : most_instructive_first(position_).front());
    }
  }

 private:
  Cell fastest_win(Solver& solver) const {
    Budget for_the_proof = Budget::unlimited();
    const Solution solution = solver.solve(position_, for_the_proof);
    Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
    return hint_from(position_, solution, solver, budget).cell;
  }

  Position position_;
  std::vector<Frame> frames_;
};

/// Plays on from a right answer, and returns the next question if the puzzle has one.
std::optional<Puzzle> show_success(Lesson lesson, Playout& playout, Random& random) {
  const Position& position = playout.position();
  if (position.is_finished()) return std::nullopt;
  // A slower win in the first lesson is right too, and goes on until the row is made.
  if (lesson == Lesson::Row || lesson == Lesson::Draw) {
    playout.play(random.pick(classic_choice(position, Level::Master, random).cells));
    return puzzle_at(lesson, position);
  }
  if (lesson == Lesson::ForcedWin) {
    const std::vector<Cell> blocks = finishing_cells(position.board(), Mark::X);
    if (blocks.size() == 1) {
      playout.play(blocks.front());
      if (auto next = puzzle_at(lesson, position)) return next;
    }
  }
  if (lesson == Lesson::Fork || lesson == Lesson::OpenRow || lesson == Lesson::ForcedWin) {
    playout.play_to_the_end(Mark::X);
  }
  return std::nullopt;
}

}  // namespace

Attempt attempt(Lesson lesson, const Puzzle& puzzle, Cell answer, Random& random) {
  if (variant_of(lesson) != Variant::Standard) return variant_attempt(puzzle, answer);
  Playout playout(puzzle.position);
  playout.play(answer);
  if (std::ranges::count(puzzle.answers, answer) > 0) {
    std::optional<Puzzle> next = show_success(lesson, playout, random);
    return {Verdict::Right, std::move(playout).frames(), std::move(next)};
  }
  const Value value =
      std::ranges::find(puzzle.values, answer, &MoveValues::value_type::first)->second;
  if (value == Value::Loss) {
    playout.play_to_the_end(Mark::O);
    return {Verdict::Loses, std::move(playout).frames()};
  }
  return {Verdict::Misses, {{playout.position(), puzzle.rows}}};
}

}  // namespace ttt::coach
