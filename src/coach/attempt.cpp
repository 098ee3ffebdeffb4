#include "coach/attempt.hpp"

#include <algorithm>

#include "coach/hint.hpp"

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

  void play_best(Roboto& roboto) {
    Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
    play(hint(position_, roboto, budget).cell);
  }

  /// For the losing side. Its longest resistance would be a series of useless threats that teach
  /// nothing.
  void play_without_search() { play(most_instructive_first(position_).front()); }

  /// `winner` must have a proved win.
  void play_to_the_end(Mark winner, Roboto& roboto) {
    while (!position_.is_finished()) {
      if (position_.to_move() == winner) {
        play_best(roboto);
      } else {
        play_without_search();
      }
    }
  }

 private:
  Position position_;
  std::vector<Frame> frames_;
};

Verdict show_mistake(Playout& playout, Roboto& roboto) {
  if (playout.position().is_finished()) return Verdict::Misses;
  Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
  if (roboto.solver().winning_move(playout.position(), budget)) {
    playout.play_to_the_end(Mark::O, roboto);
    return Verdict::Loses;
  }
  playout.play_best(roboto);
  return Verdict::Misses;
}

std::optional<Puzzle> show_success(Lesson lesson, Playout& playout, Roboto& roboto,
                                   Random& random) {
  if (playout.position().is_finished()) return std::nullopt;
  if (lesson == Lesson::Fork || lesson == Lesson::OpenRow) playout.play_to_the_end(Mark::X, roboto);
  if (lesson == Lesson::Draw) {
    Budget budget = Budget::unlimited();
    playout.play(roboto.choose(playout.position(), Level::Master, random, budget));
  } else if (lesson == Lesson::ForcedWin) {
    playout.play_best(roboto);
  } else {
    return std::nullopt;
  }
  return puzzle_at(lesson, playout.position());
}

}  // namespace

Attempt attempt(Lesson lesson, const Puzzle& puzzle, Cell answer, Random& random) {
  Roboto roboto = fresh_roboto();
  Playout playout(puzzle.position);
  playout.play(answer);
  Attempt attempt;
  if (std::ranges::count(puzzle.answers, answer) > 0) {
    attempt.next = show_success(lesson, playout, roboto, random);
  } else {
    attempt.verdict = show_mistake(playout, roboto);
  }
  attempt.frames = std::move(playout).frames();
  return attempt;
}

}  // namespace ttt::coach
