#include "cli/codingame_command.hpp"

#include <algorithm>
#include <sstream>

#include "arena/codingame.hpp"
#include "engine/roboto.hpp"
#include "host/clock.hpp"
#include "host/line_reader.hpp"
#include "host/memory_limit.hpp"
#include "host/output.hpp"

namespace ttt {
namespace {

class CodinGameTurns {
 public:
  explicit CodinGameTurns(const CodinGameOptions& options)
      : options_(options), random_(options.seed) {}

  void play() {
    while (const std::optional<TextLine> line = input_.next()) {
      const bool opens =
          position_.moves().empty() && codingame::read_move(line->text) == codingame::no_move;
      if (!opens) position_.play(legal_move_on(*line));
      const std::vector<Cell> allowed = read_allowed_moves();
      if (allowed.empty()) return;
      position_.play(choose_among(allowed));
      print_line(stdout, "{}", codingame::write_move(*position_.last_cell()));
    }
  }

 private:
  [[noreturn]] static void fail(const TextLine& line, std::string_view cause) {
    throw Failure(fmt::format("line {}: {}", line.number, cause));
  }

  TextLine next_line() {
    std::optional<TextLine> line = input_.next();
    if (!line) throw Failure("the input ends in the middle of a turn");
    return std::move(*line);
  }

  Cell legal_move_on(const TextLine& line) const {
    const std::optional<Cell> cell = codingame::read_move(line.text);
    if (!cell) fail(line, "a move is a row and a column, such as 4 4");
    if (const auto error = position_.check(cell)) fail(line, describe(*error, position_));
    return *cell;
  }

  std::vector<Cell> read_allowed_moves() {
    const TextLine line = next_line();
    int count = 0;
    if (!(std::istringstream(line.text) >> count) || count < 0 ||
        count > position_.shape().cell_count()) {
      fail(line, "the number of moves must follow the opponent's move");
    }
    std::vector<Cell> cells(count);
    for (Cell& cell : cells) cell = legal_move_on(next_line());
    return cells;
  }

  /// A manager may allow fewer moves than the rules do, to set up an opening.
  Cell choose_among(const std::vector<Cell>& allowed) {
    if (allowed.size() == 1) return allowed.front();
    Budget budget = budget_of(options_.time);
    const Cell cell = roboto_.choose(position_, options_.level, random_, budget);
    return std::ranges::count(allowed, cell) > 0 ? cell : random_.pick(allowed);
  }

  CodinGameOptions options_;
  Random random_;
  Position position_{Rules(Variant::Ultimate)};
  Roboto roboto_{affordable_memory(Roboto::default_memory)};
  LineReader input_ = LineReader::of_standard_input();
};

}  // namespace

int run_codingame(const CodinGameOptions& options) {
  CodinGameTurns(options).play();
  return 0;
}

}  // namespace ttt
