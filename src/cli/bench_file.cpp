#include "cli/bench_file.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "cli/json.hpp"
#include "cli/keywords.hpp"
#include "engine/roboto.hpp"
#include "host/clock.hpp"
#include "host/memory_limit.hpp"
#include "host/output.hpp"
#include "host/position_file.hpp"
#include "records/line_content.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// A position and what is known about it.
struct Row {
  Position position;
  Value value = Value::Unknown;
  /// Every move that keeps the value, or none if the file does not say.
  std::set<Cell> moves;
};

std::optional<Value> value_named(std::string_view word) {
  for (const Value value : {Value::Win, Value::Draw, Value::Loss}) {
    if (is_keyword(word, to_string(value))) return value;
  }
  return std::nullopt;
}

/// The position, its value and its moves, whatever the order of their columns.
std::string words_of(const TableRow& row) {
  std::string text = row.position;
  for (const auto is_wanted : {starts_with_value, starts_with_notation}) {
    for (const std::string& column : row.notes) {
      if (is_wanted(column)) text += ' ' + column;
    }
  }
  return text;
}

/// The position ends at the word win, draw or loss, so blanks separate columns here too.
Result<Row, std::string> read_row(PositionFile& file, const PositionLine& line, bool all_moves) {
  if (!line.row) return line.row.error();
  std::string text = words_of(*line.row);
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == ';'; }, ' ');
  std::istringstream words(text);
  std::string notation;
  std::optional<Value> value;
  for (std::string word; words >> word;) {
    value = value_named(word);
    if (value) break;
    notation += word + ' ';
  }
  const auto record = file.read({line.number, TableRow{notation}}, refuse_finished);
  if (!record) return record.error();
  if (!value) return std::string("win, draw or loss must follow the position");

  Row row{record->game, *value, {}};
  for (std::string word; words >> word;) {
    if (starts_with_board(word) && !starts_with_board(notation)) {
      return std::string("the position and its board must come before win, draw or loss");
    }
    if (!all_moves) continue;
    const std::optional<Cell> cell = parse_cell(word);
    if (!cell || record->game.check(cell)) return std::string("a listed move is not an empty cell");
    row.moves.insert(*cell);
  }
  if (all_moves && row.moves.empty()) return std::string("no moves follow the value");
  return row;
}

/// How the solver disagrees with the row, if it does.
std::optional<std::string> find_mismatch(const Row& row, Budget& budget) {
  // A new one, so that no row reuses another's proofs.
  const std::size_t memory = affordable_memory(Solver::default_memory);
  Roboto roboto(memory, memory);
  GameEngine& solver = roboto.engine_for(row.position.rules());
  const Solution solution = solver.solve(row.position, budget);
  if (solution.value != row.value) {
    return fmt::format("the file says {}, the solver {}", to_string(row.value),
                       to_string(solution.value));
  }
  if (row.moves.empty()) return std::nullopt;
  if (!row.moves.contains(solution.best)) {
    return fmt::format("the solver's best move, {}, is not listed", to_string(solution.best));
  }
  for (const auto& [cell, value] : solver.solve_moves(row.position, budget)) {
    if (value != Value::Unknown && (value == row.value) == row.moves.contains(cell)) continue;
    return fmt::format("{} is {}, but the solver says {}", to_string(cell),
                       row.moves.contains(cell) ? "listed" : "not listed", to_string(value));
  }
  return std::nullopt;
}

struct Totals {
  int rows = 0;
  int right = 0;
  std::uint64_t nodes = 0;
  Millis time{};
  Millis slowest{};
  std::int64_t slowest_line = 0;
};

std::optional<std::string> check_line(PositionFile& file, const PositionLine& line,
                                      const BenchOptions& options, Totals& totals) {
  const auto row = read_row(file, line, options.all_moves);
  if (!row) return row.error();

  const Millis start = steady_time();
  Budget budget = budget_of(options.time);
  auto error = find_mismatch(*row, budget);
  const Millis time = steady_time() - start;
  totals.nodes += budget.nodes();
  totals.time += time;
  if (time >= totals.slowest) {
    totals.slowest = time;
    totals.slowest_line = line.number;
  }
  return error;
}

std::string describe(const Totals& totals, bool as_json) {
  if (as_json) {
    return to_line({{"rows", totals.rows},
                    {"right", totals.right},
                    {"nodes", totals.nodes},
                    {"ms", totals.time.count()},
                    {"slowest_ms", totals.slowest.count()},
                    {"slowest_line", totals.slowest_line}});
  }
  return fmt::format("{} of {} right, {} nodes, {} ms; the slowest took {} ms (line {})",
                     totals.right, totals.rows, totals.nodes, totals.time.count(),
                     totals.slowest.count(), totals.slowest_line);
}

}  // namespace

int bench_file(const BenchOptions& options) {
  PositionFile file(options.file, options.board);
  Totals totals;
  while (const std::optional<PositionLine> line = file.next()) {
    ++totals.rows;
    if (const auto error = check_line(file, *line, options, totals)) {
      print_line(stderr, "{}: {}", file.place_of(line->number), *error);
    } else {
      ++totals.right;
    }
  }
  if (totals.rows == 0) throw Failure(fmt::format("{} holds no positions", options.file));
  print_line(stdout, "{}", describe(totals, options.json));
  return totals.right == totals.rows ? 0 : 1;
}

}  // namespace ttt
