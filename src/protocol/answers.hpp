#pragma once

// The JSON of what the engine and the coach answer. The command line prints hints, reviews and the
// bench in these forms too, so their fields are promised: add new ones, and change none.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coach/analyser.hpp"
#include "coach/attempt.hpp"
#include "coach/examples.hpp"
#include "coach/outcomes.hpp"
#include "coach/review.hpp"
#include "engine/bench.hpp"
#include "protocol/coach_enums.hpp"
#include "rules/notation.hpp"

namespace ttt {

template <>
struct JsonFormat<coach::Row> {
  static constexpr auto type_name = "Row";
  static constexpr auto about = "A row of cells to draw, and whose row it is or would be.";
  static void fields(auto& field, auto& row) {
    field("mark", row.mark);
    field("cells", row.line);
  }
};

template <>
struct JsonFormat<coach::Hint> {
  static constexpr auto type_name = "Hint";
  static void fields(auto& field, auto& hint) {
    std::vector<Line> lines;
    lines.reserve(hint.rows.size());
    for (const coach::Row& row : hint.rows) lines.push_back(row.line);
    field("cell", hint.cell);
    field("value", hint.value);
    field("reason", hint.reason);
    field("lines", lines, "The cells of `rows`.");
    field("rows", hint.rows, "The rows that show `reason`.");
    field("message", hint.message);
    field("drawing", hint.drawing, "The rows that show `message`.");
  }
};

template <>
struct JsonFormat<coach::Outcome> {
  static constexpr auto type_name = "Outcome";
  static constexpr auto about = "What marking a cell leads to, for the side to move.";
  static void fields(auto& field, auto& outcome) {
    field("cell", outcome.cell);
    field("value", outcome.value);
    field("moves", outcome.moves,
          "For a win or a loss, how many more marks the winner needs, if that is proved.");
    field("guess", outcome.guess, "Only where the value is unknown.");
    field("marked", outcome.is_marked, "Whether to draw it.");
  }
};

template <>
struct JsonFormat<coach::ReviewedMove> {
  static constexpr auto type_name = "ReviewedMove";
  static void fields(auto& field, auto& move) {
    field("cell", to_string(move.move), "A cell, or `pass`.");
    field("before", move.before, "Like `after`, for whoever made the move.");
    field("after", move.after);
    field.optional("better", move.better ? std::optional(move.better->cell) : std::nullopt,
                   "Only where the move was a mistake.");
    field.optional("estimate", move.is_estimate(),
                   "The verdict rests on the engine's opinion, not on a proof.");
    field("mark", move.mark);
    field.optional("hint", move.better, "The move `better`, with the reason for it.");
    field.optional("remark", move.remark);
  }
};

struct DecisiveMove {
  std::size_t number;
  std::optional<Cell> better;

  static std::optional<DecisiveMove> of(const coach::Review& review) {
    if (!review.decisive) return std::nullopt;
    const std::optional<coach::Hint>& better = review.moves[*review.decisive].better;
    return DecisiveMove{*review.decisive + 1, better ? std::optional(better->cell) : std::nullopt};
  }

  static constexpr auto type_name = "DecisiveMove";
  static void fields(auto& field, auto& move) {
    field("move", move.number, "Counted from 1.");
    field.optional("better", move.better);
  }
};

template <>
struct JsonFormat<coach::Review> {
  static void fields(auto& field, auto& review) {
    field("moves", review.moves);
    field.optional("turned", review.turned ? std::optional(*review.turned + 1) : std::nullopt,
                   "The move where the game turned, counted from 1.");
    field.optional("decisive", DecisiveMove::of(review));
    field.optional("costliest",
                   review.costliest ? std::optional(*review.costliest + 1) : std::nullopt,
                   "An earlier move that seems to have cost the loser more, counted from 1.");
    field("summary", review.summary);
  }
};

template <>
struct JsonFormat<coach::AnalysedLine> {
  static constexpr auto type_name = "AnalysedLine";
  static void fields(auto& field, auto& line) {
    field("moves", line.moves);
    field("value", line.value, "Of the first move, for the side that makes it.");
    field("chance", Thousandths{line.chance.thousandths}, "That side's expected score, 0 to 1.");
    field.optional("marks", line.marks, "The winner is proved to need at most this many more.");
    field.optional("shortest", line.is_shortest, "It is also proved to need no fewer.");
  }
};

template <>
struct JsonFormat<coach::Analysis> {
  static void fields(auto& field, auto& analysis) {
    field("value", analysis.value);
    field("depth", analysis.depth);
    field("nodes", analysis.nodes);
    field("lines", analysis.lines, "Best first.");
    field.optional("done", analysis.is_done, "More time would change nothing.");
  }
};

struct AnalyseAnswer {
  coach::Analysis analysis;
  std::optional<coach::Ruling> ruling{};

  static constexpr auto type_name = "Analysis";
  static void fields(auto& field, auto& answer) {
    visit_fields(field, answer.analysis);
    field.optional("ruling", answer.ruling, "On the question's `doubt`.");
  }
};

/// A review, and what the page needs to step through it.
struct ReviewAnswer {
  coach::Review review;
  std::vector<std::optional<std::size_t>> retry_from;
  std::vector<std::optional<std::string>> shows_why{};

  static constexpr auto type_name = "Review";
  static void fields(auto& field, auto& answer) {
    visit_fields(field, answer.review);
    field("retryFrom", answer.retry_from,
          "By the number of moves shown, how many are left on the board to try again.");
    field("showsWhy", answer.shows_why,
          "For a move with a remark: play this move in its place, and the best play shows why.");
    std::vector<Thousandths> chances;
    chances.reserve(answer.review.chances.size());
    for (const coach::Chance chance : answer.review.chances)
      chances.push_back({chance.thousandths});
    field("chances", chances,
          "X's expected score before each move and after the last, with `graph`.");
    const bool is_too_long = answer.review.summary == coach::Summary::TooLong;
    field.optional("maxMoves",
                   is_too_long ? std::optional(coach::max_reviewed_moves) : std::nullopt,
                   "Only for a game that is too long.");
  }
};

/// The part of a Puzzle that shows the lesson's idea.
struct PuzzleIdea {
  Cell cell;
  std::vector<coach::Row> rows;

  static constexpr auto type_name = "PuzzleIdea";
  static void fields(auto& field, auto& idea) {
    field("cell", idea.cell, "One right answer.");
    field("rows", idea.rows, "The rows that show the lesson's idea.");
  }
};

template <>
struct JsonFormat<coach::Puzzle> {
  static constexpr auto type_name = "Puzzle";
  static void fields(auto& field, auto& puzzle) {
    field("position", puzzle.position, "X is to move.");
    field("answers", puzzle.answers, "Every right answer.");
    field("idea", PuzzleIdea{puzzle.idea, puzzle.rows});
  }
};

template <>
struct JsonFormat<coach::Frame> {
  static constexpr auto type_name = "Frame";
  static constexpr auto about = "The position after one more move, and the rows to highlight.";
  static void fields(auto& field, auto& frame) {
    field("position", frame.position);
    field("rows", frame.rows);
  }
};

template <>
struct JsonFormat<coach::Attempt> {
  static constexpr auto type_name = "Attempt";
  static void fields(auto& field, auto& attempt) {
    field("verdict", attempt.verdict);
    field("frames", attempt.frames, "The answer played, and then what follows from it.");
    field("next", attempt.next, "After a right answer, the next question, unless that solved it.");
  }
};

template <>
struct JsonFormat<coach::RuleExample> {
  static constexpr auto type_name = "RuleExample";
  static constexpr auto about = "A 3x3 position, O to move, in which one rule decides the move.";
  static void fields(auto& field, auto& example) {
    field("position", example.position);
    field("cells", example.cells, "Every cell that the rule allows.");
    field("rows", example.rows);
    field("after", coach::after(example.position, example.chosen),
          "The position after Roboto has chosen one of them.");
    field("overlooks", example.overlooks, "Easy has not seen X's row, and plays elsewhere.");
    field("outcomes", example.outcomes, "The moves that a rule of Master's compares.");
    field("slips", example.slips, "In a trap, the moves that lose for X in `after`.");
  }
};

template <>
struct JsonFormat<BenchResult> {
  static constexpr auto type_name = "BenchTask";
  static void fields(auto& field, auto& result) {
    field("task", result.task);
    field("answer", result.answer);
    field("nodes", result.nodes);
    field("ms", result.time);
  }
};

struct BenchReport {
  std::vector<BenchResult> tasks;

  std::uint64_t nodes() const {
    std::uint64_t sum = 0;
    for (const BenchResult& task : tasks) sum += task.nodes;
    return sum;
  }

  Millis time() const {
    Millis sum{};
    for (const BenchResult& task : tasks) sum += task.time;
    return sum;
  }

  static constexpr auto type_name = "BenchReport";
  static void fields(auto& field, auto& report) {
    field("nodes", report.nodes());
    field("ms", report.time());
    field("tasks", report.tasks);
  }
};

}  // namespace ttt
