#include "cli/play_command.hpp"

#include <unistd.h>

#include "cli/board_drawing.hpp"
#include "cli/names.hpp"
#include "engine/roboto.hpp"
#include "host/line_reader.hpp"
#include "host/output.hpp"
#include "host/surroundings.hpp"
#include "match/pending.hpp"
#include "match/step.hpp"
#include "match/view.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

constexpr Millis thinking_time{1'000};
/// The terminal has no move clock, so the match's time can stand still.
constexpr Instant now{};

constexpr std::string_view help =
    "  b2     mark a cell: its column's letter, then its row's number\n"
    "  undo   take back your last move\n"
    "  new    start a new game and keep the score\n"
    "  help   show this\n"
    "  quit   leave";

std::string cell_range(Shape shape) {
  return "a1 to " + to_string(shape.cell_at(shape.cell_count() - 1));
}

std::string explain(Refusal refusal, Shape shape) {
  switch (refusal) {
    case Refusal::CellTaken: return "That cell is taken. Try another.";
    case Refusal::OffBoard:
      return "That cell is off the board, which goes from " + cell_range(shape) + '.';
    case Refusal::GameOver: return "The game is over. Type new, undo or quit.";
    case Refusal::NothingToUndo: return "There is nothing to undo.";
    default: return "That is not possible now.";
  }
}

const SeatView& seat_in(const View& seen, Seat seat) { return seen.seats[static_cast<int>(seat)]; }

/// Two players at one keyboard go by their marks.
std::string_view name_of(const View& seen, Seat seat) {
  if (seat_in(seen, seat).is_computer) return "Roboto";
  return seat_in(seen, other(seat)).is_computer ? "You" : to_string(seat_in(seen, seat).mark);
}

std::string result_of(const View& seen) {
  if (seen.status.code == Status::Code::Drawn) return "It's a draw!";
  const std::string_view winner = name_of(seen, seen.status.seat);
  return winner == "You" ? "You win!" : fmt::format("{} wins!", winner);
}

std::string score_of(const View& seen) {
  return fmt::format("Score: {} {}, {} {}, draws {}", name_of(seen, Seat::One),
                     seat_in(seen, Seat::One).wins, name_of(seen, Seat::Two),
                     seat_in(seen, Seat::Two).wins, seen.draws);
}

std::string prompt_of(const View& seen) {
  if (seen.is_over) return "Type new, undo or quit";
  const std::string_view mark = to_string(seat_in(seen, seen.status.seat).mark);
  return name_of(seen, seen.status.seat) == "You" ? fmt::format("Your move ({})", mark)
                                                  : fmt::format("{} to move", mark);
}

class Sitting {
 public:
  explicit Sitting(const PlayOptions& options)
      : random_(options.seed),
        match_(new_match(options.settings, options.board, Random(random_.next()), now)) {}

  void run() {
    greet();
    advance();
    for (;;) {
      const std::optional<TextLine> line = ask();
      if (!line || says(line->text, "quit") || says(line->text, "exit") || says(line->text, "q"))
        break;
      obey(line->text);
    }
    print_line(stdout, "Thanks for playing. {}", score_of(seen()));
  }

 private:
  View seen() const { return view(match_, Actor::Local, now); }
  Shape shape() const { return match_.game().position.shape(); }

  void greet() const {
    const std::string opponent =
        match_.settings.opponent == Opponent::Computer
            ? fmt::format("against Roboto ({})", to_string(match_.settings.level))
            : "for two players";
    print_line(stdout,
               "{} in a row on {}x{}, {}.\nType a cell such as b2, or undo, new, help or quit.",
               shape().line_length(), shape().width(), shape().height(), opponent);
  }

  std::optional<TextLine> ask() {
    fmt::print("{}: ", prompt_of(seen()));
    std::fflush(stdout);
    std::optional<TextLine> line = input_.next();
    // Only a terminal echoes the Enter that ends the prompt's line.
    if (!line || ::isatty(STDIN_FILENO) == 0) print_line(stdout, "");
    return line;
  }

  void obey(std::string_view text) {
    if (const std::optional<Cell> cell = parse_cell(text)) {
      send(command::Play{*cell, match_.turn_id});
    } else if (says(text, "undo")) {
      send(command::Undo{});
    } else if (says(text, "new")) {
      send(command::NewGame{});
    } else if (says(text, "help") || says(text, "?")) {
      print_line(stdout, "{}", help);
    } else if (!says(text, "")) {
      print_line(stdout, "That is not a cell or a command. Type a cell from {}, or help.",
                 cell_range(shape()));
    }
  }

  void send(const Command& command) {
    auto next = step(match_, Actor::Local, command, now);
    if (!next) {
      print_line(stdout, "{}", explain(next.error(), shape()));
      return;
    }
    match_ = std::move(*next);
    advance();
  }

  /// Lets Roboto move if it is to, and shows where that leaves the game.
  void advance() {
    if (const std::optional<ThinkRequest> think = pending(match_, now).think) {
      Budget budget = budget_of(thinking_time);
      const Cell cell = roboto_.choose(think->position, think->level, random_, budget);
      match_ = *step(match_, Actor::Computer, command::Play{cell, think->turn_id}, now);
      print_line(stdout, "Roboto plays {}.", to_string(cell));
    }
    const View shown = seen();
    print_line(stdout, "\n{}", draw_board(shown.position, ink_));
    if (shown.is_over) print_line(stdout, "{}\n{}", result_of(shown), score_of(shown));
  }

  Random random_;
  Match match_;
  Roboto roboto_;
  LineReader input_ = LineReader::of_standard_input();
  Ink ink_ = ink_of_standard_output();
};

}  // namespace

int run_play(const PlayOptions& options) {
  Sitting(options).run();
  return 0;
}

}  // namespace ttt
