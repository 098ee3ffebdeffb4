// A program written against the protected headers of release 1. It must compile and pass as it is,
// so never edit it to follow a change: it stands for programs that nobody here can edit.

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "coach/hint.hpp"
#include "engine/roboto.hpp"
#include "engine/solver/solver.hpp"
#include "match/step.hpp"
#include "match/view.hpp"
#include "rules/board.hpp"
#include "rules/level.hpp"
#include "rules/line.hpp"
#include "rules/mark.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"
#include "rules/random.hpp"
#include "rules/result.hpp"
#include "rules/shape.hpp"
#include "rules/time.hpp"

namespace {

using namespace ttt;

constexpr Instant noon{std::chrono::hours(12)};

TEST(Release1, Shapes) {
  const Result<Shape, ShapeError> shape = Shape::make(6, 5, 4);
  ASSERT_TRUE(shape);
  EXPECT_EQ(shape->width() * shape->height(), shape->cell_count());
  EXPECT_EQ(shape->line_length(), 4);
  EXPECT_TRUE(shape->contains(Cell{.column = 5, .row = 4}));
  EXPECT_EQ(shape->cell_at(shape->index_of({2, 1})), shape->cells()[8]);
  EXPECT_EQ(Shape::make(Shape::max_side + 1, 3, 3).error(), ShapeError::SideOutOfRange);
  EXPECT_EQ(Shape::make(9, 9, Shape::max_line_length + 1).error(), ShapeError::LineOutOfRange);
  EXPECT_EQ(Shape::make(Shape::min_side, 3, 4).error(), ShapeError::LineDoesNotFit);
  EXPECT_EQ(Shape::standard().front(), Shape::classic());
  EXPECT_EQ(lines_of(Shape::classic()).size(), 8U);
  EXPECT_EQ(advance({0, 0}, directions[2], 2), (Cell{2, 2}));
}

TEST(Release1, Boards) {
  Board board(Shape::classic());
  board.place({0, 0}, Mark::X);
  board.place({1, 0}, Mark::X);
  EXPECT_TRUE(board.completes_line({2, 0}, Mark::X));
  const Line top{.first = {0, 0}, .direction = {.columns = 1, .rows = 0}, .length = 3};
  EXPECT_EQ(board.completed_lines({2, 0}, Mark::X), std::vector{top});
  EXPECT_EQ(top.last(), top.cells().back());
  board.erase(top.at(1));
  EXPECT_EQ(board.at({0, 0}), other(Mark::O));
  EXPECT_EQ(board.mark_count(), 1);
  EXPECT_EQ(board.empty_cells().size(), 8U);
  EXPECT_TRUE(board.has_open_line() && !board.is_full());
}

TEST(Release1, Positions) {
  Position position(Shape::classic(), Mark::O);
  for (const Move move : {Move(Cell{0, 0}), pass, Move(Cell{0, 1}), pass}) position.play(move);
  EXPECT_EQ(position.to_move(), position.first());
  EXPECT_EQ(position.check(Cell{0, 0}), MoveError::CellTaken);
  EXPECT_EQ(position.check(Cell{3, 0}), MoveError::OffBoard);
  position.play(Cell{0, 2});
  EXPECT_EQ(position.check(pass), MoveError::GameOver);
  EXPECT_EQ(position.winner(), Mark::O);
  EXPECT_EQ(position.winning_lines().size(), 1U);
  position.undo();
  EXPECT_FALSE(position.is_finished());
  EXPECT_EQ(position.last_cell(), position.moves()[2]);
  EXPECT_EQ(position.board().shape(), Position().shape());
}

TEST(Release1, Notation) {
  const Result<Position, NotationError> position = parse_position("6x6/4/o C3, pass");
  EXPECT_EQ(to_string(*position), "6x6/4/o c3 pass");
  EXPECT_EQ(to_string(position->shape()), "6x6/4");
  EXPECT_EQ(to_string(position->first()), "O");
  EXPECT_EQ(to_string(pass), "pass");
  EXPECT_EQ(to_string(*parse_cell("b3")), "b3");
  const Shape shape = *parse_shape("15x15");
  EXPECT_EQ(shape.line_length(), 5);

  const NotationError error = parse_position("b2 b2").error();
  EXPECT_EQ(error.kind, NotationError::Kind::CellTaken);
  EXPECT_EQ(error.text, "b2");
  EXPECT_EQ(error.move_number, 2);
  EXPECT_EQ(describe(error), "move 2 (b2): that cell is taken");
  EXPECT_EQ(parse_position("b2 \x1b[2J\xff").error().text, "?[2J?");
  EXPECT_EQ(parse_position(std::string(max_notation_bytes + 1, ' ')).error().kind,
            NotationError::Kind::TooLong);
}

TEST(Release1, LevelsAndChance) {
  EXPECT_EQ(static_cast<int>(Level::Beginner), 0);
  EXPECT_EQ(static_cast<int>(Level::Master), 4);
  for (const Level level : all_levels) EXPECT_EQ(parse_level(to_string(level)), level);
  EXPECT_TRUE(master_is_unbeatable(Shape::classic(), false));

  Random random(0);
  EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.below(10), 0);
  EXPECT_FALSE(random.coin());
  EXPECT_EQ(random.pick(std::vector{5, 6, 7}), 6);
}

Match accepted(const Match& match, const Command& command, Instant now = noon) {
  const Result<Match, Refusal> next = step(match, Actor::Local, command, now);
  EXPECT_TRUE(next);
  return next ? *next : match;
}

TEST(Release1, AMatchBetweenTwoPeople) {
  const Settings settings{Opponent::SecondPlayer, Level::Easy,    MarkChoice::O,
                          FirstMove::Me,          MoveClock::Off, NextGame::OnTap};
  Match match = new_match(settings, Shape::classic(), Random(1), noon);
  for (const char* cell : {"a1", "b1", "a2", "b2", "a3"}) {
    match = accepted(match, command::Play{*parse_cell(cell), match.turn_id});
  }
  const View won = view(match, Actor::Local, noon);
  EXPECT_EQ(won.status, (Status{Status::Code::Won, Seat::One}));
  EXPECT_EQ(won.position, match.game().position);
  EXPECT_EQ(won.settings, settings);
  EXPECT_EQ(won.revision, match.revision);
  EXPECT_EQ(won.seats[0].mark, Mark::O);
  EXPECT_EQ(won.seats[0].wins, match.table.score.wins_of(Seat::One));
  EXPECT_EQ(won.events.back().kind, Event::Kind::Won);
  EXPECT_TRUE(won.is_over && won.actions.undo && won.actions.clear_scores);
  EXPECT_FALSE(won.actions.play || won.actions.start || won.actions.resign || won.actions.rematch);
  EXPECT_FALSE(won.is_paused || won.is_unbeatable || won.seats[1].is_computer);
  EXPECT_FALSE(won.resigned || won.wants_rematch || won.next_game_in || won.offered_level);

  EXPECT_EQ(step(match, Actor::Local, command::Play{{2, 2}, won.turn_id}, noon).error(),
            Refusal::GameOver);
  EXPECT_FALSE(may_send(match, Actor::Local, command::Resign{won.turn_id}));
  EXPECT_FALSE(may_send(match, Actor::Watcher, command::Rematch{won.turn_id}));
  EXPECT_TRUE(view(accepted(match, command::Undo{}), Actor::Local, noon).seats[0].is_to_move);
  match = accepted(accepted(match, command::NewGame{}), command::ClearScores{});
  const View fresh = view(match, Actor::Local, noon);
  EXPECT_EQ(to_string(fresh.position), "3x3/3/o");
  EXPECT_EQ(fresh.seats[0].wins + fresh.draws, 0);
}

TEST(Release1, AMatchWithAClock) {
  using std::chrono::seconds;
  Match match = new_match({}, Shape::classic(), Random(1), noon);
  match = accepted(
      match,
      command::Configure{.board = *parse_shape("6x6"), .clock = MoveClock::Five, .at_once = true});
  EXPECT_TRUE(clock_is_waiting(match));
  match = accepted(accepted(match, command::Start{}), command::Pause{}, noon + seconds(2));
  match = accepted(match, command::Resume{}, noon + seconds(60));
  const std::optional<ClockView> clock = view(match, Actor::Local, noon + seconds(61)).clock;
  EXPECT_EQ(clock->limit, time_limit(MoveClock::Five));
  EXPECT_EQ(clock->left, Millis(2'000));
  EXPECT_TRUE(clock->is_running);
  match = accepted(match, command::Tick{}, noon + seconds(63));
  EXPECT_EQ(to_string(match.game().position), "6x6/4 pass");
  EXPECT_TRUE(match.awaits(Actor::Computer));

  EXPECT_TRUE(practice_match(*parse_position("b2"), Random(1), noon).awaits(Actor::Local));
}

TEST(Release1, RobotoTheSolverAndTheHint) {
  const Position position = *parse_position("a1 b1 b2 c3");
  Roboto roboto(Roboto::default_memory);
  Random random(1);
  Budget nodes = Budget::of_nodes(100'000);
  EXPECT_EQ(roboto.choose(*parse_position("a1 b1 a2"), Level::Master, random, nodes), (Cell{0, 2}));

  Solver solver(Solver::default_memory);
  Budget budget = Budget::unlimited();
  const Solution solution = solver.solve(position, budget);
  EXPECT_EQ(to_string(opposite(solution.value)), "loss");
  const std::vector<std::pair<Cell, Value>> values = solver.solve_moves(position, budget);
  EXPECT_EQ(std::ranges::count(values, std::pair(solution.best, Value::Win)), 1);
  EXPECT_TRUE(solver.winning_move(position, budget));
  EXPECT_EQ(solver.safe_move(position, solution.best, budget), solution.best);
  EXPECT_TRUE(budget.nodes() > 0 && !budget.is_spent());

  Budget time = Budget::of_time(Millis(1'000), [] { return Millis(0); });
  const coach::Hint hint = coach::hint(position, roboto, time);
  EXPECT_EQ(to_string(hint.cell), "a3");
  EXPECT_EQ(hint.value, Value::Win);
  EXPECT_EQ(hint.reason, coach::Reason::Fork);
  EXPECT_EQ(coach::to_string(hint.reason), "fork");
  ASSERT_EQ(hint.rows.size(), 2U);
  EXPECT_EQ(hint.rows[0].mark, Mark::X);
  EXPECT_EQ(hint.rows[0].line.length, 3);
  EXPECT_EQ(coach::hint_from(position, solution, roboto.solver(), budget).cell, hint.cell);
}

}  // namespace
