#pragma once

// How the match's enums are spelt in JSON. Saves and links hold these spellings, so a released one
// never changes.

#include "match/step.hpp"
#include "match/view.hpp"
#include "protocol/common.hpp"
#include "rules/notation.hpp"

namespace ttt {

template <>
struct JsonFormat<Seat> {
  static constexpr auto type_name = "Seat";
  static constexpr auto about =
      "Seat one is the device's owner or a room's host; seat two is their opponent.";
  static constexpr std::string_view spell(Seat seat) {
    switch (seat) {
      case Seat::One: return "one";
      case Seat::Two: return "two";
    }
    return {};
  }
};

template <>
struct JsonFormat<Actor> {
  static constexpr auto type_name = "Actor";
  static constexpr std::string_view spell(Actor actor) {
    switch (actor) {
      case Actor::Local: return "local";
      case Actor::Computer: return "computer";
      // Only a room gives these roles, so a request cannot claim one.
      case Actor::Host:
      case Actor::Guest:
      case Actor::Watcher: break;
    }
    return {};
  }
};

template <>
struct JsonFormat<Opponent> {
  static constexpr auto type_name = "Opponent";
  static constexpr std::string_view spell(Opponent opponent) {
    switch (opponent) {
      case Opponent::Computer: return "computer";
      case Opponent::SecondPlayer: return "two";
      case Opponent::Online: return "online";
    }
    return {};
  }
};

template <>
struct JsonFormat<MarkChoice> {
  static constexpr auto type_name = "MarkChoice";
  static constexpr std::string_view spell(MarkChoice choice) {
    switch (choice) {
      case MarkChoice::X: return "x";
      case MarkChoice::O: return "o";
      case MarkChoice::Random: return "random";
    }
    return {};
  }
};

template <>
struct JsonFormat<FirstMove> {
  static constexpr auto type_name = "FirstMove";
  static constexpr std::string_view spell(FirstMove move) {
    switch (move) {
      case FirstMove::Me: return "me";
      case FirstMove::Them: return "them";
      case FirstMove::Alternate: return "alternate";
      case FirstMove::Coin: return "coin";
      case FirstMove::X: return "x";
    }
    return {};
  }
};

template <>
struct JsonFormat<MoveClock> {
  static constexpr auto type_name = "MoveClock";
  static constexpr std::string_view spell(MoveClock clock) {
    switch (clock) {
      case MoveClock::Off: return "off";
      case MoveClock::Five: return "5";
      case MoveClock::Fifteen: return "15";
      case MoveClock::Thirty: return "30";
      case MoveClock::Sixty: return "60";
    }
    return {};
  }
};

template <>
struct JsonFormat<NextGame> {
  static constexpr auto type_name = "NextGame";
  static constexpr std::string_view spell(NextGame game) {
    switch (game) {
      case NextGame::OnTap: return "tap";
      case NextGame::Automatic: return "auto";
    }
    return {};
  }
};

template <>
struct JsonFormat<Status::Code> {
  static constexpr auto type_name = "StatusCode";
  static constexpr std::string_view spell(Status::Code code) {
    switch (code) {
      case Status::Code::Turn: return "turn";
      case Status::Code::Tossed: return "tossed";
      case Status::Code::TimeUp: return "time-up";
      case Status::Code::Stalled: return "stalled";
      case Status::Code::Won: return "won";
      case Status::Code::Drawn: return "drawn";
      case Status::Code::Waiting: return "waiting";
      case Status::Code::Ready: return "ready";
    }
    return {};
  }
};

template <>
struct JsonFormat<Event::Kind> {
  static constexpr auto type_name = "EventKind";
  static constexpr std::string_view spell(Event::Kind kind) {
    switch (kind) {
      case Event::Kind::Began: return "began";
      case Event::Kind::Tossed: return "tossed";
      case Event::Kind::Moved: return "moved";
      case Event::Kind::TimedOut: return "timed-out";
      case Event::Kind::Stalled: return "stalled";
      case Event::Kind::Undone: return "undone";
      case Event::Kind::Won: return "won";
      case Event::Kind::Drawn: return "drawn";
      case Event::Kind::Joined: return "joined";
      case Event::Kind::Resigned: return "resigned";
      case Event::Kind::AskedForRematch: return "rematch";
      case Event::Kind::TurnGivenBack: return "turn-given-back";
      case Event::Kind::BroughtBack: return "brought-back";
      case Event::Kind::ScoreReset: return "score-reset";
    }
    return {};
  }
};

template <>
struct JsonFormat<Challenge> {
  static constexpr auto type_name = "Challenge";
  static constexpr std::string_view spell(Challenge challenge) {
    switch (challenge) {
      case Challenge::BeatPlaymate: return "beat-playmate";
      case Challenge::BeatBeginner: return "beat-beginner";
      case Challenge::BeatEasy: return "beat-easy";
      case Challenge::BeatMedium: return "beat-medium";
      case Challenge::BeatHard: return "beat-hard";
      case Challenge::DrawWithMaster: return "draw-master";
      case Challenge::WinSixBySix: return "win-6x6";
      case Challenge::WinNineByNine: return "win-9x9";
      case Challenge::WinFifteenByFifteen: return "win-15x15";
      case Challenge::WinVanishing: return "win-vanishing";
      case Challenge::WinReverse: return "win-reverse";
      case Challenge::WinUltimate: return "win-ultimate";
    }
    return {};
  }
};

template <>
struct JsonFormat<Refusal> {
  static constexpr auto type_name = "Refusal";
  static constexpr std::string_view spell(Refusal refusal) {
    switch (refusal) {
      case Refusal::NotAllowed: return "not-allowed";
      case Refusal::StaleTurn: return "stale-turn";
      case Refusal::NotYourTurn: return "not-your-turn";
      case Refusal::GameOver: return "game-over";
      case Refusal::TimeIsUp: return "time-is-up";
      case Refusal::OffBoard: return "off-board";
      case Refusal::CellTaken: return "cell-taken";
      case Refusal::NothingToUndo: return "nothing-to-undo";
      case Refusal::ClockNotWaiting: return "clock-not-waiting";
      case Refusal::GameNotOver: return "game-not-over";
      case Refusal::NotSeated: return "not-seated";
      case Refusal::RoomFull: return "room-full";
      case Refusal::NoOpponent: return "no-opponent";
      case Refusal::AwaitsStart: return "awaits-start";
      case Refusal::WrongBoard: return "wrong-board";
      case Refusal::ClosedBoard: return "closed-board";
    }
    return {};
  }
};

}  // namespace ttt
