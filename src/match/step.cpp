#include "match/step.hpp"

#include <algorithm>

#include "match/discard.hpp"
#include "match/little_ones.hpp"
#include "match/pending.hpp"
#include "match/scores.hpp"

namespace ttt {
namespace {

using Kind = Event::Kind;

/// A toss would start the clock of a player who is not ready, so with both the game waits for
/// Start.
bool deals_on_start(const Settings& settings) {
  return settings.first == FirstMove::Coin && settings.clock != MoveClock::Off;
}

Refusal refusal_of(MoveError error) {
  switch (error) {
    case MoveError::OffBoard: return Refusal::OffBoard;
    case MoveError::CellTaken: return Refusal::CellTaken;
    case MoveError::WrongBoard: return Refusal::WrongBoard;
    case MoveError::ClosedBoard: return Refusal::ClosedBoard;
    case MoveError::GameOver: return Refusal::GameOver;
    case MoveError::NoPass: break;
  }
  return Refusal::NotAllowed;
}

/// A visitor that applies one command to a match at one instant. Each call returns a refusal, or
/// nothing if the command was applied.
class Referee {
 public:
  using Verdict = std::optional<Refusal>;

  Referee(Match& match, Actor actor, Instant now) : match_(match), actor_(actor), now_(now) {}

  Verdict operator()(const command::Play& play) {
    if (play.turn_id != match_.turn_id) return Refusal::StaleTurn;
    if (game().is_over()) return Refusal::GameOver;
    if (game().awaits_start) return Refusal::AwaitsStart;
    if (!match_.awaits(actor_)) return Refusal::NotYourTurn;
    if (is_due()) return Refusal::TimeIsUp;
    if (const auto error = game().position.check(play.cell)) return refusal_of(*error);

    if (actor_ == Actor::Computer) {
      game().was_eased = game().was_eased || settings().level != Level::Master;
      game().weakest = weaker_of(game().weakest.value_or(Level::Master), settings().level);
    } else {
      timer().is_started = true;
      timer().timeouts = 0;
      match_.discarded.reset();
    }
    mark_cell(play.cell);
    return std::nullopt;
  }

  Verdict operator()(command::Undo /*unused*/) {
    if (undo_brings_back(match_)) {
      restore_discarded();
      return std::nullopt;
    }
    if (!match_.person_has_played()) return Refusal::NothingToUndo;
    uncount_result(table());
    bool was_timeout = false;
    do {
      was_timeout = game().was_timeout();
      if (was_timeout) game().random_move.reset();
      game().position.undo();
    } while (match_.awaits(Actor::Computer));
    const bool computer_has_moved = !game().position.moves().empty();
    game().was_eased = game().was_eased && computer_has_moved;
    if (!computer_has_moved) game().weakest.reset();
    game().was_helped = settings().opponent == Opponent::Computer && match_.person_has_played();
    timer().timeouts = 0;
    begin_turn();
    add_event(was_timeout ? Kind::TurnGivenBack : Kind::Undone, game().seat_to_move());
    return std::nullopt;
  }

  Verdict operator()(command::NewGame /*unused*/) {
    if (match_.is_for_little_ones) adjust_level(match_);
    begin_game(game().position.rules());
    return std::nullopt;
  }

  Verdict operator()(command::ClearScores /*unused*/) {
    clear_scores(table());
    if (match_.set_aside) clear_scores(*match_.set_aside);
    return std::nullopt;
  }

  Verdict operator()(command::ForgetScores /*unused*/) {
    if (match_.discarded) clear_scores(match_.discarded->table);
    if (match_.discarded_aside) clear_scores(match_.discarded_aside->table);
    return (*this)(command::ClearScores{});
  }

  Verdict operator()(command::ResetScore /*unused*/) {
    const Rules board = game().position.rules();
    table().score = {};
    game() = {Position(board)};
    add_event(Kind::ScoreReset, Seat::One);
    begin_game(board);
    return std::nullopt;
  }

  Verdict operator()(command::NoteHelp /*unused*/) {
    if (match_.awaits_person()) game().was_helped = true;
    return std::nullopt;
  }

  Verdict operator()(command::LittleOnes mode) {
    // The mode's score is Playmate's, whichever level the computer has reached.
    if (match_.is_for_little_ones) settings().level = Level::Playmate;
    match_.is_for_little_ones = false;
    if (!mode.on) return std::nullopt;
    (*this)(little_ones_settings);
    match_.events.clear();
    table().score.streak = table().score.classic_draws = 0;
    begin_game(Rules());
    match_.is_for_little_ones = true;
    return std::nullopt;
  }

  Verdict operator()(const command::Start& start) {
    if (start.turn_id.value_or(match_.turn_id) != match_.turn_id) return Refusal::StaleTurn;
    if (!clock_is_waiting(match_)) return Refusal::ClockNotWaiting;
    if (game().awaits_start) deal(game().position.rules());
    timer().is_started = true;
    restart_timer();
    return std::nullopt;
  }

  Verdict operator()(command::Pause /*unused*/) {
    if (!timer().paused_at) timer().paused_at = now_;
    return std::nullopt;
  }

  Verdict operator()(command::Resume /*unused*/) {
    timer().began = now_ - timer().elapsed(now_);
    timer().paused_at.reset();
    return std::nullopt;
  }

  Verdict operator()(command::Reopen /*unused*/) {
    if (timer().paused_at) return std::nullopt;
    timer().is_started = false;
    restart_timer();
    return std::nullopt;
  }

  Verdict operator()(command::Tick /*unused*/) {
    if (!is_due()) return std::nullopt;
    if (game().is_over()) return (*this)(command::NewGame{});

    timer().timeouts = std::min(timer().timeouts + 1, 2);
    if (timer().timeouts == 2) {
      // Two timeouts in a row suggest that nobody is there, so stop the clock instead of playing
      // on.
      timer().is_started = false;
      add_event(Kind::Stalled, game().seat_to_move());
      return std::nullopt;
    }
    lose_turn();
    return std::nullopt;
  }

  Verdict operator()(const command::Configure& change) {
    if (change.opponent == Opponent::Online) return Refusal::NotAllowed;
    const Settings old = settings();
    change_level(match_, change.level.value_or(old.level));
    settings() = {change.opponent.value_or(old.opponent), settings().level,
                  change.mark.value_or(old.mark),         change.first.value_or(old.first),
                  change.clock.value_or(old.clock),       change.next.value_or(old.next)};

    Rules board = game().position.rules();
    bool begins_game = false;
    if (settings().opponent != old.opponent) {
      swap_tables(match_);
      reset_clock();
      begin_turn();
      // An unplayed game may have been set up under older settings, and a finished one must not
      // take the place of the board that has been chosen since.
      begins_game =
          !match_.person_has_played() || (game().is_over() && game().position.rules() != board);
      if (!begins_game) board = game().position.rules();
    }
    board = change.board.value_or(board);
    const bool opens_differently = settings().mark != old.mark || settings().first != old.first;
    const bool deals_differently = deals_on_start(settings()) != deals_on_start(old);
    if (begins_game || board != game().position.rules() || (opens_differently && change.at_once) ||
        ((opens_differently || deals_differently) && !match_.person_has_played())) {
      begin_game(board);
    } else if (settings().opponent != old.opponent) {
      add_event(Kind::BroughtBack, game().seat_to_move());
    }

    if (settings().clock != old.clock) reset_clock();
    if (settings().next != old.next && game().is_over()) restart_timer();
    return std::nullopt;
  }

  Verdict operator()(const command::Resign& resign) {
    // Online there is no undo, so each move of this game took one turn id.
    const TurnId first_turn{static_cast<std::int64_t>(match_.turn_id) -
                            std::ssize(game().position.moves())};
    if (game().is_over()) return Refusal::GameOver;
    if (resign.turn_id < first_turn || resign.turn_id > match_.turn_id) return Refusal::StaleTurn;
    game().resigned = own_seat();
    add_event(Kind::Resigned, own_seat());
    begin_turn();
    score_game();
    return std::nullopt;
  }

  Verdict operator()(const command::Rematch& rematch) {
    if (rematch.turn_id != match_.turn_id) return Refusal::StaleTurn;
    if (!game().is_over()) return Refusal::GameNotOver;
    if (game().wants_rematch == other(own_seat())) return (*this)(command::NewGame{});
    if (!game().wants_rematch) add_event(Kind::AskedForRematch, own_seat());
    game().wants_rematch = own_seat();
    return std::nullopt;
  }

  void begin_game(Rules board) {
    open_score(match_, board);
    reset_clock();
    if (!deals_on_start(settings())) {
      deal(board);
      return;
    }
    const Mark mark = settings().mark == MarkChoice::O ? Mark::O : Mark::X;
    game() = {.position = Position(board, mark), .awaits_start = true};
    begin_turn();
    add_event(Kind::Began, Seat::One);
  }

 private:
  Settings& settings() { return match_.settings; }
  Table& table() { return match_.table; }
  Game& game() { return match_.table.game; }
  TurnTimer& timer() { return match_.timer; }

  /// The actor's seat. Only for online matches, where each actor has exactly one.
  Seat own_seat() const { return actor_ == Actor::Host ? Seat::One : Seat::Two; }

  bool is_due() const {
    const std::optional<Instant> due = deadline(match_, now_);
    return due && now_ >= *due;
  }

  void mark_cell(Cell cell) {
    Position& position = game().position;
    match_.events.push_back({Kind::Moved, game().seat_to_move(), cell, position.cell_to_vanish()});
    position.play(cell);
    begin_turn();
    if (game().is_over()) score_game();
  }

  void lose_turn() {
    Position& position = game().position;
    if (position.rules().passes_on_timeout()) {
      add_event(Kind::TimedOut, game().seat_to_move());
      position.play(pass);
      begin_turn();
      return;
    }
    const Cell cell = match_.random.pick(position.legal_cells());
    add_event(Kind::TimedOut, game().seat_to_move(), cell);
    game().random_move = std::ssize(position.moves());
    mark_cell(cell);
  }

  /// Sets up an empty board, with the marks and the starter that the settings ask for.
  void deal(Rules board) {
    Seat starter = choose_starter();
    const Mark mark = choose_mark();
    if (settings().first == FirstMove::X && mark == Mark::O) starter = Seat::Two;
    const bool is_tossed = settings().first == FirstMove::Coin;
    game() = {Position(board, starter == Seat::One ? mark : other(mark)), starter, is_tossed};
    begin_turn();
    add_event(is_tossed ? Kind::Tossed : Kind::Began, starter);
  }

  void restore_discarded() {
    bring_back(match_);
    reset_clock();
    begin_turn();
    add_event(Kind::BroughtBack, game().seat_to_move());
  }

  Seat choose_starter() {
    switch (settings().first) {
      case FirstMove::Me:
      case FirstMove::X: return Seat::One;
      case FirstMove::Them: return Seat::Two;
      case FirstMove::Coin: return match_.random.pick(both_seats);
      case FirstMove::Alternate: break;
    }
    // An unplayed game does not count, so the same seat starts again.
    const bool was_played = match_.person_has_played() || game().resigned;
    return was_played ? other(game().starter) : game().starter;
  }

  Mark choose_mark() {
    if (settings().mark == MarkChoice::Random) return match_.random.coin() ? Mark::X : Mark::O;
    return settings().mark == MarkChoice::X ? Mark::X : Mark::O;
  }

  void begin_turn() {
    match_.turn_id = TurnId{static_cast<std::int64_t>(match_.turn_id) + 1};
    restart_timer();
  }

  void restart_timer() {
    timer().began = now_;
    if (timer().paused_at) timer().paused_at = now_;
  }

  /// Makes the move clock wait for a move or for Start.
  void reset_clock() {
    timer().is_started = false;
    timer().timeouts = 0;
  }

  void score_game() {
    const std::optional<Seat> winner = game().winner();
    count_result(match_);
    add_event(winner ? Kind::Won : Kind::Drawn, winner.value_or(other(game().seat_to_move())));
  }

  void add_event(Kind kind, Seat seat, std::optional<Cell> cell = std::nullopt) {
    match_.events.push_back({kind, seat, cell});
  }

  Match& match_;
  Actor actor_;
  Instant now_;
};

}  // namespace

Match new_match(const Settings& settings, Rules board, Random random, Instant now) {
  Match match;
  match.settings = settings;
  match.random = random;
  Referee(match, Actor::Local, now).begin_game(board);
  return match;
}

Match practice_match(const Position& position, Random random, Instant now) {
  Match match = new_match({}, position.rules(), random, now);
  const Seat starter = position.to_move() == position.first() ? Seat::One : Seat::Two;
  match.table.game = {.position = position, .starter = starter, .was_eased = true};
  return match;
}

Result<Match, Refusal> step(Match match, Actor actor, const Command& command, Instant now) {
  if (!may_send(match, actor, command)) return Refusal::NotAllowed;
  match.events.clear();
  // If the host's clock has stepped back, the turn begins afresh on the new one.
  if (!match.timer.paused_at) match.timer.began = std::min(match.timer.began, now);

  // A room and Little ones have no Undo, and these commands change a game or a score on purpose.
  const bool may_discard = !match.is_online() && !match.is_for_little_ones &&
                           !is_one_of<command::Play, command::Undo, command::ForgetScores>(command);
  const std::optional<Match> before = may_discard ? std::optional(match) : std::nullopt;
  if (const auto refusal = std::visit(Referee(match, actor, now), command)) return *refusal;
  if (before) {
    const auto* change = std::get_if<command::Configure>(&command);
    const bool is_at_once = (change != nullptr && change->at_once) || match.is_for_little_ones;
    keep_discarded(*before, match, is_at_once);
  }
  ++match.revision;
  return match;
}

bool clock_is_waiting(const Match& match) {
  if (match.game().awaits_start) return true;
  return match.settings.clock != MoveClock::Off && !match.timer.is_started && match.awaits_person();
}

}  // namespace ttt
