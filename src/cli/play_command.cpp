#include "cli/play_command.hpp"

#include <unistd.h>

#include "arena/bot_opponent.hpp"
#include "cli/board_drawing.hpp"
#include "cli/keywords.hpp"
#include "engine/roboto.hpp"
#include "host/clock.hpp"
#include "host/line_reader.hpp"
#include "host/memory_limit.hpp"
#include "host/output.hpp"
#include "match/pending.hpp"
#include "match/step.hpp"
#include "match/view.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// The terminal has no move clock, so the match is always given the same time.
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

std::string explain(Refusal refusal, const Position& position) {
  switch (refusal) {
    case Refusal::CellTaken: return "That cell is taken. Try another.";
    case Refusal::OffBoard:
      return "That cell is off the board, which goes from " + cell_range(position.shape()) + '.';
    case Refusal::WrongBoard: return "You must " + describe(MoveError::WrongBoard, position) + '.';
    case Refusal::ClosedBoard: return "That small board is closed. Play in an open one.";
    case Refusal::GameOver: return "The game is over. Type new, undo or quit.";
    case Refusal::NothingToUndo: return "There is nothing to undo.";
    default: return "That is not possible now.";
  }
}

const SeatView& seat_in(const View& shown, Seat seat) {
  return shown.seats[static_cast<int>(seat)];
}

/// The computer's name or "You", or "X" or "O" when two people play.
std::string_view name_of(const View& shown, Seat seat, std::string_view computer) {
  if (seat_in(shown, seat).is_computer) return computer;
  return seat_in(shown, other(seat)).is_computer ? "You" : to_string(seat_in(shown, seat).mark);
}

std::string result_of(const View& shown, std::string_view computer) {
  if (shown.status.code == Status::Code::Drawn) return "It's a draw!";
  const std::string_view winner = name_of(shown, shown.status.seat, computer);
  return winner == "You" ? "You win!" : fmt::format("{} wins!", winner);
}

std::string score_of(const View& shown, std::string_view computer) {
  return fmt::format("Score: {} {}, {} {}, draws {}", name_of(shown, Seat::One, computer),
                     seat_in(shown, Seat::One).wins, name_of(shown, Seat::Two, computer),
                     seat_in(shown, Seat::Two).wins, shown.draws);
}

/// A game's name, and the lines that give its rule.
std::pair<std::string, std::string_view> introduction_of(Rules rules) {
  switch (rules.variant()) {
    case Variant::Vanishing:
      return {"Vanishing", "Three in a row wins, but your fourth mark removes your oldest.\n"};
    case Variant::Reverse: return {"Reverse", "Whoever makes three in a row loses.\n"};
    case Variant::Ultimate:
      return {"Ultimate",
              "Win three small boards in a row. Your cell sends the other side to the matching "
              "board.\n"};
    case Variant::Standard: break;
  }
  const Shape shape = rules.shape();
  return {fmt::format("{} in a row on {}x{}", shape.line_length(), shape.width(), shape.height()),
          ""};
}

/// What the rules ask of the next move, for the end of the prompt.
std::string reminder_of(const Position& position) {
  if (const auto oldest = position.cell_to_vanish()) {
    return fmt::format(", and {} vanishes", to_string(*oldest));
  }
  if (position.rules().variant() != Variant::Ultimate) return "";
  const auto board = required_small_board(position);
  return board ? fmt::format(", in the {} board", small_board_name(*board)) : ", in any open board";
}

std::string prompt_of(const View& shown) {
  if (shown.is_over) return "Type new, undo or quit";
  const std::string_view mark = to_string(seat_in(shown, shown.status.seat).mark);
  const bool is_yours = seat_in(shown, other(shown.status.seat)).is_computer;
  return (is_yours ? fmt::format("Your move ({})", mark) : fmt::format("{} to move", mark)) +
         reminder_of(shown.position);
}

/// If the board says which mark moves first, whoever opens the game gets that mark.
Settings settings_of(const PlayOptions& options) {
  Settings settings = options.settings;
  const std::optional<Mark> first = options.board.first;
  if (!first) return settings;
  if (settings.first == FirstMove::Coin || (settings.first == FirstMove::X && first != Mark::X)) {
    throw UsageError(fmt::format(
        "--board says that {} moves first, but --first says otherwise; leave one of them out",
        to_string(*first)));
  }
  const Mark mine = settings.first == FirstMove::Them ? other(*first) : *first;
  settings.mark = mine == Mark::X ? MarkChoice::X : MarkChoice::O;
  return settings;
}

std::optional<BotOpponent> bot_of(const PlayOptions& options) {
  if (options.bot.empty()) return std::nullopt;
  const std::optional<BotCommand> command = BotCommand::read(options.bot);
  if (!command) {
    throw UsageError(fmt::format("--bot: {} names no program that can be run{}", options.bot,
                                 advice_on_running(options.bot)));
  }
  return BotOpponent(*command, options.limits);
}

class TerminalGame {
 public:
  explicit TerminalGame(const PlayOptions& options)
      : random_(options.seed),
        match_(new_match(settings_of(options), options.board.rules, Random(random_.next()), now)),
        thinking_time_(options.limits.time),
        bot_(bot_of(options)) {}

  void run() {
    if (bot_) bot_->start(position());
    greet();
    advance();
    for (;;) {
      const std::optional<TextLine> line = prompt();
      if (!line || is_keyword(line->text, "quit") || is_keyword(line->text, "exit") ||
          is_keyword(line->text, "q"))
        break;
      handle_input(line->text);
    }
    print_line(stdout, "Thanks for playing. {}", score_of(current_view(), computer_name()));
  }

 private:
  View current_view() const { return view(match_, Actor::Local, now); }
  const Position& position() const { return match_.game().position; }
  std::string computer_name() const { return bot_ ? bot_->name() : "Roboto"; }

  void greet() const {
    std::string opponent = "for two players";
    if (match_.settings.opponent == Opponent::Computer) {
      opponent = "against " + computer_name();
      if (!bot_) opponent += fmt::format(" ({})", to_string(match_.settings.level));
    }
    const auto [name, rule] = introduction_of(position().rules());
    print_line(stdout, "{}, {}.\n{}Type a cell such as b2, or undo, new, help or quit.", name,
               opponent, rule);
  }

  std::optional<TextLine> prompt() {
    fmt::print("{}: ", prompt_of(current_view()));
    std::fflush(stdout);
    std::optional<TextLine> line = input_.next();
    // Only a terminal echoes the Enter that ends the prompt's line.
    if (!line || ::isatty(STDIN_FILENO) == 0) print_line(stdout, "");
    return line;
  }

  void handle_input(std::string_view text) {
    if (const std::optional<Cell> cell = parse_cell(text)) {
      send(command::Play{*cell, match_.turn_id});
    } else if (is_keyword(text, "undo")) {
      send(command::Undo{});
    } else if (is_keyword(text, "new")) {
      send(command::NewGame{});
    } else if (is_keyword(text, "help") || is_keyword(text, "?")) {
      print_line(stdout, "{}", help);
    } else if (!is_keyword(text, "")) {
      print_line(stdout, "That is not a cell or a command. Type a cell from {}, or help.",
                 cell_range(position().shape()));
    }
  }

  void send(const Command& command) {
    auto next = step(match_, Actor::Local, command, now);
    if (!next) {
      print_line(stdout, "{}", explain(next.error(), position()));
      return;
    }
    match_ = std::move(*next);
    advance();
  }

  Cell computer_move(const ThinkRequest& think) {
    if (bot_) return bot_->choose(think.position);
    Budget budget = budget_of(thinking_time_);
    return roboto_.choose(think.position, think.level, random_, budget);
  }

  /// Plays the computer's move if it is its turn, then prints the board and any result.
  void advance() {
    const std::string computer = computer_name();
    if (const std::optional<ThinkRequest> think = pending(match_, now).think) {
      const Cell cell = computer_move(*think);
      match_ = *step(match_, Actor::Computer, command::Play{cell, think->turn_id}, now);
      print_line(stdout, "{} plays {}.", computer, to_string(cell));
    }
    const View shown = current_view();
    print_line(stdout, "\n{}", draw_board(shown.position, colour_mode_));
    if (shown.is_over) {
      print_line(stdout, "{}\n{}", result_of(shown, computer), score_of(shown, computer));
    }
  }

  Random random_;
  Match match_;
  Millis thinking_time_;
  std::optional<BotOpponent> bot_;
  Roboto roboto_{affordable_memory(Roboto::default_memory)};
  LineReader input_ = LineReader::of_standard_input();
  ColourMode colour_mode_ = colour_mode_of_standard_output();
};

}  // namespace

int run_play(const PlayOptions& options) {
  TerminalGame(options).run();
  return 0;
}

}  // namespace ttt
