#pragma once

// The best few moves of a position, each with its proof or its chance and with its line. The
// answer gets deeper with each call.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "coach/chance.hpp"
#include "coach/multi_pv.hpp"
#include "coach/opinion.hpp"
#include "coach/proved_line.hpp"

namespace ttt::coach {

/// Values and chances are for the side that is to move in the analysed position.
struct AnalysedLine {
  /// Legal, and at least one.
  std::vector<Cell> moves;
  Value value = Value::Unknown;
  Chance chance{};
  /// For a win or a loss: the winner is proved to need at most this many more marks.
  std::optional<int> marks{};
  /// It is proved to need no fewer.
  bool is_shortest = false;
};

struct Analysis {
  Value value = Value::Unknown;
  /// The plies of the deepest search that was completed, or of the first line if all are proved.
  int depth = 0;
  /// In all calls so far.
  std::uint64_t nodes = 0;
  /// Best first. There are fewer than were asked for only if fewer moves are legal.
  std::vector<AnalysedLine> lines;
  /// More time would change nothing.
  bool is_done = false;
};

class Analyser {
 public:
  /// `position` is unfinished. `roboto` lends its tables, and must outlive the analyser.
  Analyser(Position position, int line_count, Roboto& roboto);
  Analyser(const Analyser&) = delete;
  Analyser& operator=(const Analyser&) = delete;
  ~Analyser() = default;

  bool is_of(const Position& position, int line_count) const {
    return position == position_ && line_count == line_count_;
  }

  /// Goes on until the budget is spent or the analysis is done. On 3x3 it always gets done.
  Analysis deepen(Budget& budget);

 private:
  struct Candidate {
    Cell cell;
    /// Set once its value is proved and its line is wanted.
    std::unique_ptr<ProvedLine> proof{};
  };

  /// The three kinds of work, which take turns.
  enum class Task : std::uint8_t { Refine, Prove, Search };

  std::optional<Task> next_task() const;
  void run(Task task, GameEngine& engine, Budget& budget);
  void prove(GameEngine& engine, Budget& budget);
  void refine(GameEngine& engine, Budget& budget);
  /// Brings the search's aim and `best_` up to date with what is proved.
  void rank(GameEngine& engine);
  void aim_search(GameEngine& engine);

  Value value_of(Cell cell) const;
  const EstimatedLine* estimate_of(Cell cell) const;
  int rank_of(const Candidate& candidate) const;
  bool is_small() const;
  bool needs_proof() const;
  bool needs_refining() const;
  bool has_decisive_estimate() const;
  AnalysedLine line_of(const Candidate& candidate) const;

  Position position_;
  int line_count_;
  Roboto& roboto_;
  std::unique_ptr<GameCoach> coach_;
  Opinion opinion_;
  MultiPv search_;
  bool may_be_solved_ = true;

  /// Every legal move, the most instructive first.
  std::vector<Candidate> candidates_;
  /// Those that are shown, best first.
  std::vector<Candidate*> best_;
  /// By Task.
  std::array<std::uint64_t, 3> nodes_{};
};

}  // namespace ttt::coach
