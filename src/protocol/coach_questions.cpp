#include "protocol/coach_questions.hpp"

#include "coach/attempt.hpp"
#include "coach/examples.hpp"
#include "coach/hint.hpp"
#include "coach/outcomes.hpp"
#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "protocol/names.hpp"
#include "protocol/questions.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

using coach::Guess;
using coach::Lesson;
using coach::max_reviewed_moves;
using coach::Verdict;

constexpr Names<Guess, 3> guess_names{{
    {Guess::Bad, "bad"},
    {Guess::Even, "even"},
    {Guess::Good, "good"},
}};

constexpr Names<Verdict, 3> verdict_names{{
    {Verdict::Right, "right"},
    {Verdict::Loses, "loses"},
    {Verdict::Misses, "misses"},
}};

constexpr Names<Lesson, 10> lesson_names{{
    {Lesson::Row, "row"},
    {Lesson::Win, "win"},
    {Lesson::Block, "block"},
    {Lesson::Fork, "fork"},
    {Lesson::BlockFork, "block-fork"},
    {Lesson::Opening, "opening"},
    {Lesson::Draw, "draw"},
    {Lesson::OpenRow, "open-row"},
    {Lesson::BlockOpenRow, "block-open-row"},
    {Lesson::ForcedWin, "forced-win"},
}};

constexpr Names<Rule, 11> rule_names{{
    {Rule::Any, "any"},
    {Rule::Win, "win"},
    {Rule::SometimesBlock, "sometimes-block"},
    {Rule::Block, "block"},
    {Rule::Fork, "fork"},
    {Rule::Centre, "centre"},
    {Rule::Corner, "corner"},
    {Rule::Edge, "edge"},
    {Rule::FastestWin, "fastest-win"},
    {Rule::NeverLose, "never-lose"},
    {Rule::Trap, "trap"},
}};

Json cells_json(const std::vector<Cell>& cells) {
  return Json::list(cells, [](Cell cell) { return to_string(cell); });
}

Json rows_json(const std::vector<coach::Row>& rows) {
  return Json::list(rows, [](const coach::Row& row) -> Json {
    return {{"mark", name_in(mark_names, row.mark)}, {"cells", cells_json(row.line.cells())}};
  });
}

Json hint_json(const coach::Hint& hint) {
  return {{"cell", to_string(hint.cell)},
          {"value", to_string(hint.value)},
          {"reason", to_string(hint.reason)},
          {"rows", rows_json(hint.rows)}};
}

Json outcome_json(const coach::Outcome& outcome) {
  return {{"cell", to_string(outcome.cell)},
          {"value", to_string(outcome.value)},
          {"moves", outcome.moves},
          {"guess", name_in(guess_names, outcome.guess)}};
}

Json reviewed_move_json(const coach::ReviewedMove& move) {
  return {{"cell", to_string(move.move)},
          {"mark", name_in(mark_names, move.mark)},
          {"before", to_string(move.before)},
          {"after", to_string(move.after)},
          {"better", move.better ? hint_json(*move.better) : Json()},
          {"estimate", move.is_estimate()}};
}

Json positions_json(const Position& game) {
  Position position(game.shape(), game.first());
  std::vector<std::string> positions{to_string(position)};
  for (const Move move : game.moves()) {
    position.play(move);
    positions.push_back(to_string(position));
  }
  return Json::list(positions);
}

Json puzzle_json(const coach::Puzzle& puzzle) {
  const Json idea = {{"cell", to_string(puzzle.idea)}, {"rows", rows_json(puzzle.rows)}};
  return {{"position", to_string(puzzle.position)},
          {"answers", cells_json(puzzle.answers)},
          {"idea", idea}};
}

Json frame_json(const coach::Frame& frame) {
  return {{"position", to_string(frame.position)}, {"rows", rows_json(frame.rows)}};
}

// Each answer is null if a field is refused.

Json answer_hint(const Fields& fields, Roboto& roboto, const Budget::Clock& clock) {
  const Position position = read_unfinished_position(fields);
  Budget budget = read_budget(fields, clock);
  if (!fields.are_sound()) return {};
  return hint_json(coach::hint(position, roboto, budget));
}

Json answer_outcomes(const Fields& fields, Roboto& roboto, const Budget::Clock& clock) {
  const Position position = read_unfinished_position(fields);
  Budget budget = read_budget(fields, clock);
  if (!fields.are_sound()) return {};
  return {{"outcomes", Json::list(coach::outcomes(position, roboto, budget), outcome_json)}};
}

Json answer_review(const Fields& fields, Roboto& roboto, const Budget::Clock& clock) {
  const Position game = fields.position("position");
  if (game.moves().size() > max_reviewed_moves) {
    fields.refuse("position", "has more than " + std::to_string(max_reviewed_moves) + " moves");
  }
  Budget budget = read_budget(fields, clock);
  if (!fields.are_sound()) return {};
  const coach::Review review = coach::review(game, roboto, budget);
  return {{"moves", Json::list(review.moves, reviewed_move_json)},
          {"positions", positions_json(game)},
          {"turned", review.turned}};
}

Json answer_puzzle(const Fields& fields) {
  const Lesson lesson = fields.choice("lesson", lesson_names);
  Random random(fields.integer("seed"));
  if (!fields.are_sound()) return {};
  return puzzle_json(coach::make_puzzle(lesson, random));
}

Json answer_attempt(const Fields& fields) {
  const Lesson lesson = fields.choice("lesson", lesson_names);
  const Position position = read_unfinished_position(fields);
  const Cell cell = fields.cell("cell");
  Random random(fields.integer("seed"));
  if (position.check(cell)) fields.refuse("cell", "is not an empty cell of the board");
  if (!fields.are_sound()) return {};
  const std::optional<coach::Puzzle> puzzle = coach::puzzle_at(lesson, position);
  if (!puzzle) {
    fields.refuse("position", "is not a puzzle of this lesson");
    return {};
  }
  const coach::Attempt attempt = coach::attempt(lesson, *puzzle, cell, random);
  return {{"verdict", name_in(verdict_names, attempt.verdict)},
          {"frames", Json::list(attempt.frames, frame_json)},
          {"next", attempt.next ? puzzle_json(*attempt.next) : Json()}};
}

Json answer_rules(const Fields& fields) {
  const auto name = [](Rule rule) { return name_in(rule_names, rule); };
  return {{"rules", Json::list(rules_of(fields.level("level")), name)}};
}

Json answer_example(const Fields& fields) {
  const Level level = fields.level("level");
  const Rule rule = fields.choice("rule", rule_names);
  Random random(fields.integer("seed"));
  const std::optional<coach::RuleExample> example = coach::example_of(level, rule, random);
  if (!example) {
    fields.refuse("rule", "is not one of this level's");
    return {};
  }
  return {{"position", to_string(example->position)},
          {"cells", cells_json(example->cells)},
          {"rows", rows_json(example->rows)},
          {"after", to_string(coach::after(example->position, example->chosen))}};
}

}  // namespace

Json answer_for_coach(const Fields& fields, Roboto& roboto, const Budget::Clock& clock) {
  const std::string_view ask = fields.text("ask");
  if (ask == "hint") return answer_hint(fields, roboto, clock);
  if (ask == "outcomes") return answer_outcomes(fields, roboto, clock);
  if (ask == "review") return answer_review(fields, roboto, clock);
  if (ask == "puzzle") return answer_puzzle(fields);
  if (ask == "attempt") return answer_attempt(fields);
  if (ask == "rules") return answer_rules(fields);
  if (ask == "example") return answer_example(fields);
  fields.refuse("ask", "is not a known question");
  return {};
}

}  // namespace ttt
