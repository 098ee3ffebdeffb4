#pragma once

// How each enumeration is spelt in JSON. These spellings are stored in saves and written in
// links, so a released one never changes.

#include "match/step.hpp"
#include "match/view.hpp"
#include "protocol/fields.hpp"
#include "rules/notation.hpp"

namespace ttt {

inline constexpr Names<Mark, 2> mark_names{{{Mark::X, "x"}, {Mark::O, "o"}}};

inline constexpr Names<Seat, 2> seat_names{{{Seat::One, "one"}, {Seat::Two, "two"}}};

inline constexpr Names<Actor, 2> actor_names{{
    {Actor::Local, "local"},
    {Actor::Computer, "computer"},
}};

inline constexpr Names<Opponent, 3> opponent_names{{
    {Opponent::Computer, "computer"},
    {Opponent::SecondPlayer, "two"},
    {Opponent::Online, "online"},
}};

inline constexpr Names<MarkChoice, 3> mark_choice_names{{
    {MarkChoice::X, "x"},
    {MarkChoice::O, "o"},
    {MarkChoice::Random, "random"},
}};

inline constexpr Names<FirstMove, 4> first_move_names{{
    {FirstMove::Me, "me"},
    {FirstMove::Them, "them"},
    {FirstMove::Alternate, "alternate"},
    {FirstMove::Coin, "coin"},
}};

inline constexpr Names<MoveClock, 5> move_clock_names{{
    {MoveClock::Off, "off"},
    {MoveClock::Five, "5"},
    {MoveClock::Fifteen, "15"},
    {MoveClock::Thirty, "30"},
    {MoveClock::Sixty, "60"},
}};

inline constexpr Names<NextGame, 2> next_game_names{{
    {NextGame::OnTap, "tap"},
    {NextGame::Automatic, "auto"},
}};

inline constexpr Names<Status::Code, 7> status_names{{
    {Status::Code::Turn, "turn"},
    {Status::Code::Tossed, "tossed"},
    {Status::Code::TimeUp, "time-up"},
    {Status::Code::Stalled, "stalled"},
    {Status::Code::Won, "won"},
    {Status::Code::Drawn, "drawn"},
    {Status::Code::Waiting, "waiting"},
}};

inline constexpr Names<Event::Kind, 11> event_names{{
    {Event::Kind::Began, "began"},
    {Event::Kind::Tossed, "tossed"},
    {Event::Kind::Moved, "moved"},
    {Event::Kind::TimedOut, "timed-out"},
    {Event::Kind::Stalled, "stalled"},
    {Event::Kind::Undone, "undone"},
    {Event::Kind::Won, "won"},
    {Event::Kind::Drawn, "drawn"},
    {Event::Kind::Joined, "joined"},
    {Event::Kind::Resigned, "resigned"},
    {Event::Kind::AskedForRematch, "rematch"},
}};

inline constexpr Names<Refusal, 13> refusal_names{{
    {Refusal::NotAllowed, "not-allowed"},
    {Refusal::StaleTurn, "stale-turn"},
    {Refusal::NotYourTurn, "not-your-turn"},
    {Refusal::GameOver, "game-over"},
    {Refusal::TimeIsUp, "time-is-up"},
    {Refusal::OffBoard, "off-board"},
    {Refusal::CellTaken, "cell-taken"},
    {Refusal::NothingToUndo, "nothing-to-undo"},
    {Refusal::ClockNotWaiting, "clock-not-waiting"},
    {Refusal::GameNotOver, "game-not-over"},
    {Refusal::NotSeated, "not-seated"},
    {Refusal::RoomFull, "room-full"},
    {Refusal::NoOpponent, "no-opponent"},
}};

inline constexpr Names<NotationError::Kind, 10> notation_error_names{{
    {NotationError::Kind::TooLong, "too-long"},
    {NotationError::Kind::NotABoard, "bad-board"},
    {NotationError::Kind::SideOutOfRange, "bad-board"},
    {NotationError::Kind::LineOutOfRange, "bad-board"},
    {NotationError::Kind::LineDoesNotFit, "bad-board"},
    {NotationError::Kind::LineMissing, "bad-board"},
    {NotationError::Kind::NotAMove, "not-a-move"},
    {NotationError::Kind::OffBoard, "off-board"},
    {NotationError::Kind::CellTaken, "cell-taken"},
    {NotationError::Kind::GameOver, "game-over"},
}};

}  // namespace ttt
