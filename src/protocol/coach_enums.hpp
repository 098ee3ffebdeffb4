#pragma once

// How the enums of the engine and the coach are spelt in JSON.

#include "coach/attempt.hpp"
#include "coach/estimate.hpp"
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
struct JsonFormat<coach::Guess> {
  static constexpr auto type_name = "Guess";
  static constexpr auto about = "What the engine thinks where nothing is proved.";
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
      case coach::Verdict::Slower: return "slower";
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
    }
    return {};
  }
};

}  // namespace ttt
