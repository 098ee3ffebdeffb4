#pragma once

// How the enums of the engine and the coach are spelt in JSON.

#include "coach/attempt.hpp"
#include "coach/outcomes.hpp"
#include "coach/review.hpp"
#include "coach/ruling.hpp"
#include "engine/classic.hpp"
#include "protocol/common.hpp"

namespace ttt {

template <>
struct JsonFormat<Value> {
  static constexpr auto type_name = "Value";
  static constexpr auto about = "Anything but unknown is proved.";
  static std::string_view spell(Value value) { return to_string(value); }
};

template <>
struct JsonFormat<coach::Reason> {
  static constexpr auto type_name = "Reason";
  static std::string_view spell(coach::Reason reason) { return to_string(reason); }
};

template <>
struct JsonFormat<coach::HintMessage> {
  static constexpr auto type_name = "HintMessage";
  static constexpr auto about = "What may be said of a hint. See src/coach/hint.hpp.";
  static constexpr std::string_view spell(coach::HintMessage message) {
    switch (message) {
      case coach::HintMessage::Win: return "win";
      case coach::HintMessage::Block: return "block";
      case coach::HintMessage::Fork: return "fork";
      case coach::HintMessage::ForcedWin: return "forced-win";
      case coach::HintMessage::BlockFork: return "block-fork";
      case coach::HintMessage::Threat: return "threat";
      case coach::HintMessage::Good: return "good";
      case coach::HintMessage::GuessBlockFork: return "guess-block-fork";
      case coach::HintMessage::GuessThreat: return "guess-threat";
      case coach::HintMessage::Guess: return "guess";
      case coach::HintMessage::TwoThreats: return "two-threats";
      case coach::HintMessage::LateBlock: return "late-block";
      case coach::HintMessage::ForkComing: return "fork-coming";
      case coach::HintMessage::Resist: return "resist";
      case coach::HintMessage::Lost: return "lost";
      case coach::HintMessage::AvoidRow: return "avoid-row";
      case coach::HintMessage::Mirror: return "mirror";
      case coach::HintMessage::OnlyDraw: return "only-draw";
      case coach::HintMessage::Squeeze: return "squeeze";
      case coach::HintMessage::BlockerVanishes: return "blocker-vanishes";
      case coach::HintMessage::RowVanishes: return "row-vanishes";
      case coach::HintMessage::WinGame: return "win-game";
      case coach::HintMessage::GuessTakeBoard: return "guess-take-board";
      case coach::HintMessage::GuessSaveBoard: return "guess-save-board";
      case coach::HintMessage::GuessSafeSend: return "guess-safe-send";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Remark> {
  static constexpr auto type_name = "Remark";
  static constexpr auto about = "What may be said of a move. See src/coach/review.hpp.";
  static constexpr std::string_view spell(coach::Remark remark) {
    switch (remark) {
      case coach::Remark::MissedWin: return "missed-win";
      case coach::Remark::WinsLater: return "wins-later";
      case coach::Remark::Turned: return "turned";
      case coach::Remark::Slip: return "slip";
      case coach::Remark::LetWinGo: return "let-win-go";
      case coach::Remark::MissedBlock: return "missed-block";
      case coach::Remark::Hastened: return "hastened";
      case coach::Remark::LostAnyway: return "lost-anyway";
      case coach::Remark::HadWin: return "had-win";
      case coach::Remark::AllowedWin: return "allowed-win";
      case coach::Remark::Doubtful: return "doubtful";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Summary> {
  static constexpr auto type_name = "Summary";
  static constexpr auto about = "What may be said of a whole game.";
  static constexpr std::string_view spell(coach::Summary summary) {
    switch (summary) {
      case coach::Summary::Clean: return "clean";
      case coach::Summary::NoneFound: return "none-found";
      case coach::Summary::Remarks: return "remarks";
      case coach::Summary::TooLong: return "too-long";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Ruling> {
  static constexpr auto type_name = "Ruling";
  static constexpr auto about = "What an analysis says of a doubt. See src/coach/ruling.hpp.";
  static constexpr std::string_view spell(coach::Ruling ruling) {
    switch (ruling) {
      case coach::Ruling::Upheld: return "upheld";
      case coach::Ruling::OtherMove: return "other-move";
      case coach::Ruling::LostEarlier: return "lost-earlier";
      case coach::Ruling::StillWins: return "still-wins";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Guess> {
  static constexpr auto type_name = "Guess";
  static constexpr auto about = "How the engine ranks an unproved move among the others.";
  static constexpr std::string_view spell(coach::Guess guess) {
    switch (guess) {
      case coach::Guess::Bad: return "bad";
      case coach::Guess::Even: return "even";
      case coach::Guess::Good: return "good";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Verdict> {
  static constexpr auto type_name = "Verdict";
  static constexpr std::string_view spell(coach::Verdict verdict) {
    switch (verdict) {
      case coach::Verdict::Right: return "right";
      case coach::Verdict::Loses: return "loses";
      case coach::Verdict::Misses: return "misses";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::Lesson> {
  static constexpr auto type_name = "Lesson";
  static constexpr auto about = "In the order of the Learn path.";
  static constexpr std::string_view spell(coach::Lesson lesson) {
    switch (lesson) {
      case coach::Lesson::Row: return "row";
      case coach::Lesson::Win: return "win";
      case coach::Lesson::Block: return "block";
      case coach::Lesson::Fork: return "fork";
      case coach::Lesson::BlockFork: return "block-fork";
      case coach::Lesson::Opening: return "opening";
      case coach::Lesson::Draw: return "draw";
      case coach::Lesson::OpenRow: return "open-row";
      case coach::Lesson::BlockOpenRow: return "block-open-row";
      case coach::Lesson::ForcedWin: return "forced-win";
      case coach::Lesson::Vanishing: return "vanishing";
      case coach::Lesson::Reverse: return "reverse";
      case coach::Lesson::Ultimate: return "ultimate";
    }
    return {};
  }
};

template <>
struct JsonFormat<Rule> {
  static constexpr auto type_name = "Rule";
  static constexpr std::string_view spell(Rule rule) {
    switch (rule) {
      case Rule::Any: return "any";
      case Rule::Win: return "win";
      case Rule::SometimesBlock: return "sometimes-block";
      case Rule::Block: return "block";
      case Rule::Fork: return "fork";
      case Rule::Centre: return "centre";
      case Rule::Corner: return "corner";
      case Rule::Edge: return "edge";
      case Rule::FastestWin: return "fastest-win";
      case Rule::NeverLose: return "never-lose";
      case Rule::Trap: return "trap";
      case Rule::HoldBack: return "hold-back";
      case Rule::LeaveOpen: return "leave-open";
      case Rule::MakeRoom: return "make-room";
      case Rule::NoChoice: return "no-choice";
    }
    return {};
  }
};

}  // namespace ttt
