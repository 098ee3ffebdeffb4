#pragma once

// The questions of Roboto's lab. See questions.hpp.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/game_tree.hpp"
#include "coach/move_trace.hpp"
#include "protocol/answers.hpp"

namespace ttt {

struct RulesAnswer {
  std::vector<Rule> rules;

  static constexpr auto type_name = "RulesAnswer";
  static void fields(auto& field, auto& answer) {
    field("rules", answer.rules, "A level's rules on 3x3. The first that applies decides.");
  }
};

struct RulesQuestion {
  using Answer = RulesAnswer;

  Level level;

  static constexpr auto tag = "rules";
  static constexpr auto type_name = "RulesQuestion";
  static void fields(auto& field, auto& question) { field("level", question.level); }
};

struct ExampleQuestion {
  using Answer = coach::RuleExample;

  Level level;
  Rule rule;
  std::int64_t seed;

  static constexpr auto tag = "example";
  static constexpr auto type_name = "ExampleQuestion";
  static void fields(auto& field, auto& question) {
    field("level", question.level);
    field("rule", question.rule);
    field("seed", question.seed);
  }
};

void classic_position_field(auto& field, auto& position) {
  field("position", position);
  field.require("position", position.rules().is_classic(), "is not of the classic game");
}

template <>
struct JsonFormat<coach::MoveStep> {
  static constexpr auto type_name = "MoveStep";
  static constexpr std::string_view spell(coach::MoveStep step) {
    switch (step) {
      case coach::MoveStep::Check: return "check";
      case coach::MoveStep::Turn: return "turn";
      case coach::MoveStep::Place: return "place";
      case coach::MoveStep::Row: return "row";
      case coach::MoveStep::Full: return "full";
    }
    return {};
  }
};

template <>
struct JsonFormat<coach::MoveTrace> {
  static constexpr auto type_name = "MoveTrace";
  static void fields(auto& field, auto& trace) {
    field("after", trace.after, "As it was, if the move was refused.");
    field("steps", trace.steps);
    field("rules", trace.rules, "Those that Roboto tried. The last decided, and offered `cells`.");
    field("cells", trace.cells);
  }
};

struct TraceQuestion {
  using Answer = coach::MoveTrace;

  Position position;
  std::optional<Cell> cell;
  Level level;
  std::int64_t seed;

  static constexpr auto tag = "trace";
  static constexpr auto type_name = "TraceQuestion";
  static void fields(auto& field, auto& question) {
    classic_position_field(field, question.position);
    field.require("position", !question.position.is_finished(), "is finished");
    field("cell", question.cell, "Null lets Roboto choose.");
    field("level", question.level);
    field("seed", question.seed);
  }
};

template <>
struct JsonFormat<coach::Future> {
  static constexpr auto type_name = "Future";
  static void fields(auto& field, auto& future) {
    field("winner", future.winner, "With perfect play.");
    field("games", future.games());
    field("xWins", future.x_wins);
    field("oWins", future.o_wins);
    field("draws", future.draws);
  }
};

template <>
struct JsonFormat<coach::Branch> {
  static constexpr auto type_name = "Branch";
  static void fields(auto& field, auto& branch) {
    field("position", branch.position);
    field("future", branch.future);
    field("best", branch.is_best, "Its value is the one that flows up.");
  }
};

template <>
struct JsonFormat<coach::GameTree> {
  static constexpr auto type_name = "GameTree";
  static void fields(auto& field, auto& tree) {
    field("future", tree.future);
    field("branches", tree.branches);
  }
};

struct TreeQuestion {
  using Answer = coach::GameTree;

  Position position;

  static constexpr auto tag = "tree";
  static constexpr auto type_name = "TreeQuestion";
  static void fields(auto& field, auto& question) {
    classic_position_field(field, question.position);
  }
};

}  // namespace ttt
