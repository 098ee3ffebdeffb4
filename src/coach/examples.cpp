#include "coach/examples.hpp"

#include <algorithm>

#include "coach/random_board.hpp"
#include "engine/roboto.hpp"

namespace ttt::coach {
namespace {

std::vector<Outcome> outcomes_worth(Value value, const Position& position) {
  Roboto roboto;
  Budget budget = Budget::unlimited();
  std::vector<Outcome> found = outcomes(position, roboto, budget).cells;
  std::erase_if(found, [&](const Outcome& outcome) { return outcome.value != value; });
  return found;
}

/// The rows through `cell` that hold no X.
std::vector<Row> free_rows_through(const Board& board, Cell cell) {
  std::vector<Row> rows;
  for (const Line& line : lines_of(board.shape())) {
    const std::vector<Cell> cells = line.cells();
    const auto is_xs = [&](Cell each) { return board.at(each) == Mark::X; };
    if (std::ranges::count(cells, cell) > 0 && std::ranges::none_of(cells, is_xs)) {
      rows.push_back({Mark::O, line});
    }
  }
  return rows;
}

/// The rows that hold an X and no O.
std::vector<Row> rows_begun_by_x(const Board& board) {
  std::vector<Row> rows;
  for (const Line& line : lines_of(board.shape())) {
    const auto holds = [&](Mark mark) {
      return std::ranges::count(line.cells(), mark, [&](Cell cell) { return board.at(cell); }) > 0;
    };
    if (holds(Mark::X) && !holds(Mark::O)) rows.push_back({Mark::X, line});
  }
  return rows;
}

/// How many marks to try an example with. It starts with few, and allows more only if no example
/// turns up.
int marks_for(Rule rule, int tries, Random& random) {
  // Only an empty board leaves all four of the middle's rows free.
  if (rule == Rule::Centre) return 0;
  if (rule == Rule::NoChoice) return 8;
  return random.below(std::min(5 + tries / 100, 8));
}

/// Adds what is drawn for `rule`. Returns whether that shows all that the rule's words say, with
/// nothing else on the board to explain the move.
bool illustrate(Rule rule, RuleExample& example) {
  const Position& position = example.position;
  const Board& board = position.board();
  const Position next = after(position, example.chosen);
  const std::vector<Cell> blocks = finishing_cells(board, Mark::X);
  const bool is_about_a_threat =
      rule == Rule::Block || rule == Rule::SometimesBlock || rule == Rule::LeaveOpen;
  if (blocks.size() != (is_about_a_threat ? 1 : 0)) return false;

  switch (rule) {
    case Rule::Any:
    case Rule::Edge: return finishing_cells(board, Mark::O).empty();
    case Rule::NoChoice:
    case Rule::Win: example.rows = finished_rows(next); return true;
    case Rule::HoldBack: example.rows = threats_of(board, Mark::O); return true;
    case Rule::LeaveOpen: example.rows = threats_of(board, Mark::X); return true;
    case Rule::MakeRoom:
      example.rows = rows_begun_by_x(next.board());
      return example.rows.size() > 1 && example.cells.size() < board.empty_cells().size();
    case Rule::SometimesBlock:
    case Rule::Block:
      example.rows = threats_of(board, Mark::X);
      example.overlooks = example.cells != blocks;
      return true;
    case Rule::Fork: example.rows = threats_of(next.board(), Mark::O); return true;
    case Rule::Centre:
    case Rule::Corner:
      example.rows = free_rows_through(board, example.chosen);
      return example.rows.size() == (rule == Rule::Centre ? 4 : 3);
    case Rule::FastestWin:
      example.outcomes = outcomes_worth(Value::Win, position);
      example.rows = next.winner() ? finished_rows(next) : threats_of(next.board(), Mark::O);
      return example.outcomes.size() > example.cells.size();
    case Rule::NeverLose:
      example.outcomes = outcomes_worth(Value::Loss, position);
      return !example.outcomes.empty() &&
             example.outcomes.size() + example.cells.size() == board.empty_cells().size();
    case Rule::Trap: break;
  }
  // A plain threat is no trap.
  if (next.is_finished() || !finishing_cells(next.board(), Mark::O).empty()) return false;
  example.outcomes = outcomes_worth(Value::Draw, position);
  example.slips = outcomes_worth(Value::Loss, next);
  return example.outcomes.size() > example.cells.size() && example.slips.size() > 1;
}

}  // namespace

std::optional<RuleExample> example_of(Level level, Rule rule, Random& random) {
  if (std::ranges::count(rules_of(level), rule) == 0) return std::nullopt;
  for (int tries = 0;; ++tries) {
    const int marks = marks_for(rule, tries, random);
    RandomBoard random_board(Shape::classic(), random);
    random_board.add_anywhere(Mark::O, marks / 2).add_anywhere(Mark::X, marks - marks / 2);
    const std::optional<Position> position = random_board.position(Mark::O);
    if (!position) continue;
    RuleChoice choice = classic_choice(*position, level, random);
    if (choice.rule != rule) continue;
    const Cell chosen = random.pick(choice.cells);
    RuleExample example{*position, std::move(choice.cells), chosen, {}};
    if (illustrate(rule, example)) return example;
  }
}

}  // namespace ttt::coach
