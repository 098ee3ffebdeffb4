#include "coach/variant_lessons.hpp"

#include <algorithm>

#include "coach/games/coaches.hpp"
#include "coach/opinion.hpp"
#include "engine/ultimate/features.hpp"
#include "engine/ultimate_engine.hpp"

namespace ttt::coach {
namespace {

constexpr std::size_t puzzle_memory = std::size_t{4} << 20;
/// A wrong answer's loss is played out, so it must be short.
constexpr int most_marks_to_lose = 2;
/// With no more open squares than this, Ultimate's moves are proved in a moment.
constexpr int most_open_squares = 26;

bool is_vanishing(const Position& position) {
  return position.rules().variant() == Variant::Vanishing;
}

/// The first of the opponent's replies that wins the game at once.
std::optional<Cell> winning_reply(const Position& position) {
  for (const Cell cell : position.legal_cells()) {
    if (after(position, cell).winner() == position.to_move()) return cell;
  }
  return std::nullopt;
}

/// The rows that the lesson is about: those that the advised cells finish, or that make the other
/// cells wrong. In Ultimate those are O's row in a small board, and the row of small boards that it
/// would finish.
std::vector<Row> rows_of_idea(const Position& position, Cell idea, GameCoach& coach) {
  if (is_vanishing(position)) return finished_rows(after(position, idea));
  if (position.rules().variant() == Variant::Reverse) return threats_of(position.board(), Mark::X);
  std::vector<Row> rows;
  for (const Cell cell : position.legal_cells()) {
    const Position next = after(position, cell);
    const std::optional<Cell> reply = winning_reply(next);
    if (!reply) continue;
    for (const auto& found :
         {coach.hint_at(next, *reply, Value::Win).rows, finished_rows(after(next, reply))}) {
      for (const Row& row : found) {
        if (std::ranges::count(rows, row) == 0) rows.push_back(row);
      }
    }
  }
  return rows;
}

/// Whether a move's destination alone decides it: some move sends O to another board in which it
/// wins the game, and every move that does not lose sends it to one in which it wins nothing.
bool turns_on_sending(const ultimate::State& state) {
  const int own = ultimate::target_of(state);
  if (state.open_squares() > most_open_squares || state.has_winning_move() ||
      own == ultimate::any_board)
    return false;
  bool can_go_wrong = false;
  bool is_plain = true;
  state.for_each_move([&](ultimate::Move move) {
    const ultimate::State next = state.after(move);
    const bool is_sent = next.playable() == ultimate::only(move.square) && move.square != own;
    if (next.has_winning_move()) {
      can_go_wrong = can_go_wrong || is_sent;
    } else {
      is_plain = is_plain && is_sent && next.small(move.square).winning(next.side()) == 0;
    }
  });
  return can_go_wrong && is_plain;
}

/// Whether the marks show the lesson's idea. This needs no proofs, so it is asked first.
bool shows_idea(const Position& position) {
  if (position.rules().variant() == Variant::Ultimate) {
    if (!turns_on_sending(ultimate::state_of(position))) return false;
  }
  const std::size_t advised = variant_advised_cells(position).size();
  const std::size_t legal = position.legal_cells().size();
  if (advised == 0 || legal < 3) return false;
  // In Vanishing, some cell must seem to finish a row, and fail to.
  if (is_vanishing(position)) return finishing_cells(position.board(), Mark::X).size() > advised;
  return 2 * advised <= legal + 1;
}

bool advice_holds(const Puzzle& puzzle, GameCoach& coach) {
  return puzzle.answers == variant_advised_cells(puzzle.position) &&
         std::ranges::all_of(puzzle.values, [&](const auto& move) {
           Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
           const Position next = after(puzzle.position, move.first);
           return move.second != Value::Loss ||
                  coach.wins_within(next, Mark::O, most_marks_to_lose, budget) == true;
         });
}

std::optional<Puzzle> proved_puzzle(const Position& position, GameCoach& coach) {
  // Empty tables, so that a puzzle is judged by the same proofs that it was made with.
  Roboto roboto(puzzle_memory);
  Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
  Opinion opinion(position, coach);
  opinion.search_moves(roboto.engine_for(position.rules()), budget);
  const MoveValues& values = opinion.moves();
  if (std::ranges::count(values, Value::Unknown, &MoveValues::value_type::second) > 0) return {};
  std::vector<Cell> answers =
      cells_worth(is_vanishing(position) ? Value::Win : Value::Draw, values);
  if (answers.empty()) return std::nullopt;
  const Cell idea = hint_from(position, opinion.solution(), coach, budget).cell;
  return Puzzle{position, values, std::move(answers), idea, rows_of_idea(position, idea, coach)};
}

}  // namespace

Variant variant_of(Lesson lesson) {
  switch (lesson) {
    case Lesson::Vanishing: return Variant::Vanishing;
    case Lesson::Reverse: return Variant::Reverse;
    case Lesson::Ultimate: return Variant::Ultimate;
    default: return Variant::Standard;
  }
}

Position find_variant_puzzle(Variant variant, Random& random) {
  Roboto roboto(puzzle_memory);
  Budget budget = Budget::unlimited();
  const auto coach = coach_for(Position(Rules(variant)), roboto);
  // Medium takes small boards early, which leaves Ultimate's endings tidy.
  const auto next_move = [&](const Position& position) {
    if (variant == Variant::Ultimate) return roboto.choose(position, Level::Medium, random, budget);
    return random.pick(position.legal_cells());
  };
  while (true) {
    Position position(Rules(variant), random.coin() ? Mark::X : Mark::O);
    for (; !position.is_over(); position.play(next_move(position))) {
      if (position.to_move() != Mark::X || !shows_idea(position)) continue;
      const std::optional<Puzzle> puzzle = proved_puzzle(position, *coach);
      if (puzzle && advice_holds(*puzzle, *coach)) return position;
    }
  }
}

std::optional<Puzzle> variant_puzzle_at(const Position& position) {
  Roboto roboto(puzzle_memory);
  return proved_puzzle(position, *coach_for(position, roboto));
}

std::vector<Cell> variant_advised_cells(const Position& position) {
  std::vector<Cell> cells = position.legal_cells();
  std::erase_if(cells, [&](Cell cell) {
    const Position next = after(position, cell);
    if (is_vanishing(position)) return next.winner() != Mark::X;
    return next.winner() == Mark::O || winning_reply(next).has_value();
  });
  return cells;
}

Attempt variant_attempt(const Puzzle& puzzle, Cell answer) {
  Position position = after(puzzle.position, answer);
  std::vector<Frame> frames{{position, finished_rows(position)}};
  if (std::ranges::count(puzzle.answers, answer) > 0) return {Verdict::Right, std::move(frames)};
  if (std::ranges::count(puzzle.values, std::pair(answer, Value::Loss)) == 0) {
    return {Verdict::Misses, {{position, puzzle.rows}}};
  }
  Roboto roboto(puzzle_memory);
  while (!position.is_over()) {
    Budget budget = Budget::of_nodes(nodes_for_a_puzzle);
    position.play(hint(position, roboto, budget).cell);
    frames.push_back({position, finished_rows(position)});
  }
  return {Verdict::Loses, std::move(frames)};
}

}  // namespace ttt::coach
