#pragma once

// What engine.wasm can be asked, and the type of each answer:
//
//     {"ask": "move", "position": "3x3/3 b2", "level": "hard", "seed": 7, "time": 1000}
//     {"cell": "a1"}

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "coach/endless.hpp"
#include "protocol/lab_questions.hpp"

namespace ttt {

/// How long a question may take. Its fields stand among the question's own.
struct SearchLimit {
  std::optional<std::int64_t> nodes;
  Millis time;
};

template <>
struct JsonFormat<SearchLimit> {
  static void fields(auto& field, auto& limit) {
    constexpr Millis longest = std::chrono::hours(1);
    field.optional("nodes", limit.nodes, "In place of `time`: the same answer on every machine.");
    if (!limit.nodes) field("time", InRange{limit.time, 0, longest.count()});
  }
};

void unfinished_position_field(auto& field, auto& position) {
  field("position", position);
  field.require("position", !position.is_finished(), "is finished");
}

struct MoveAnswer {
  Cell cell;

  static constexpr auto type_name = "MoveAnswer";
  static void fields(auto& field, auto& answer) { field("cell", answer.cell); }
};

struct MoveQuestion {
  using Answer = MoveAnswer;

  Position position;
  Level level;
  std::int64_t seed;
  SearchLimit limit;

  static constexpr auto tag = "move";
  static constexpr auto type_name = "MoveQuestion";
  static void fields(auto& field, auto& question) {
    unfinished_position_field(field, question.position);
    field("level", question.level);
    field("seed", question.seed);
    visit_fields(field, question.limit);
  }
};

struct HintQuestion {
  using Answer = coach::Hint;

  Position position;
  SearchLimit limit;

  static constexpr auto tag = "hint";
  static constexpr auto type_name = "HintQuestion";
  static void fields(auto& field, auto& question) {
    unfinished_position_field(field, question.position);
    visit_fields(field, question.limit);
  }
};

struct OutcomesAnswer {
  coach::Outcomes outcomes;

  static constexpr auto type_name = "OutcomesAnswer";
  static void fields(auto& field, auto& answer) {
    field("outcomes", answer.outcomes.cells);
    field("hint", answer.outcomes.hint, "The hint that agrees with them.");
  }
};

/// It has the fields of a HintQuestion.
struct OutcomesQuestion : HintQuestion {
  using Answer = OutcomesAnswer;

  static constexpr auto tag = "outcomes";
  static constexpr auto type_name = "OutcomesQuestion";
};

struct LostPosition {
  std::size_t moves;

  static constexpr auto type_name = "LostPosition";
  static void fields(auto& field, auto& lost) {
    field("moves", InRange{lost.moves, 0, coach::max_reviewed_moves}, "Counted after the set-up.");
  }
};

struct ReviewQuestion {
  using Answer = ReviewAnswer;

  Position game;
  SearchLimit limit;
  std::optional<Mark> player;
  std::size_t set_up_moves;
  bool has_graph;
  std::vector<LostPosition> lost;

  static constexpr auto tag = "review";
  static constexpr auto type_name = "ReviewQuestion";
  static constexpr auto about = "The time is for the whole game, and is turned into nodes.";
  static void fields(auto& field, auto& question) {
    field("position", question.game);
    visit_fields(field, question.limit);
    field.optional("player", question.player, "The side that tries again, if only one may.");
    set_up_field(field, question.set_up_moves, question.game);
    field.optional("graph", question.has_graph, "Also find the chances, which doubles the time.");
    field.optional("lost", question.lost, "Where the analysis has proved the side to move lost.");
  }
};

template <>
struct JsonFormat<coach::Doubt> {
  static constexpr auto type_name = "Doubt";
  static constexpr auto about = "What a review said of a move in the analysed position.";
  static void fields(auto& field, auto& doubt) {
    field.optional("played", doubt.played, "Left out for a pass.");
    field("before", doubt.before);
    field.optional("estimate", doubt.is_estimate);
    field("better", doubt.better);
    field("betterValue", doubt.better_value);
  }
};

struct AnalyseQuestion {
  using Answer = AnalyseAnswer;

  Position position;
  int lines;
  SearchLimit limit;
  std::optional<coach::Doubt> doubt;

  static constexpr auto tag = "analyse";
  static constexpr auto type_name = "AnalyseQuestion";
  static constexpr auto about = "Asking again goes on from where the last answer stopped.";
  static void fields(auto& field, auto& question) {
    unfinished_position_field(field, question.position);
    field("lines", InRange{question.lines, 1, Shape::max_cells});
    visit_fields(field, question.limit);
    field.optional("doubt", question.doubt);
  }
};

struct EarlierPuzzle {
  Position position;

  static constexpr auto type_name = "EarlierPuzzle";
  static void fields(auto& field, auto& puzzle) { field("position", puzzle.position); }
};

void earlier_field(auto& field, auto& earlier) {
  field.optional("earlier", earlier, "Boards not to set again, turned or mirrored.");
  field.require("earlier", earlier.size() <= coach::max_earlier_puzzles,
                "has more than " + std::to_string(coach::max_earlier_puzzles) + " puzzles");
}

struct PuzzleQuestion {
  using Answer = coach::Puzzle;

  coach::Lesson lesson;
  std::int64_t seed;
  std::vector<EarlierPuzzle> earlier;

  static constexpr auto tag = "puzzle";
  static constexpr auto type_name = "PuzzleQuestion";
  static void fields(auto& field, auto& question) {
    field("lesson", question.lesson);
    field("seed", question.seed);
    earlier_field(field, question.earlier);
  }
};

template <>
struct JsonFormat<coach::EndlessPuzzle> {
  static constexpr auto type_name = "EndlessPuzzle";
  static void fields(auto& field, auto& endless) {
    field("lesson", endless.lesson, "The lesson by which an answer is judged.");
    field("puzzle", endless.puzzle);
    field("rung", coach::rung_of(endless.skill), "How hard it is, from 0 to `rungs` - 1.");
    field("rungs", coach::rung_count);
    field("skillIfRight", coach::skill_after(endless.skill, true));
    field("skillIfWrong", coach::skill_after(endless.skill, false));
  }
};

struct EndlessQuestion {
  using Answer = coach::EndlessPuzzle;

  std::int64_t skill;
  std::int64_t seed;
  std::vector<EarlierPuzzle> earlier;

  static constexpr auto tag = "endless";
  static constexpr auto type_name = "EndlessQuestion";
  static void fields(auto& field, auto& question) {
    field("skill", question.skill,
          "0 at first. More than the top of the ladder counts as its top.");
    field("seed", question.seed);
    earlier_field(field, question.earlier);
  }
};

struct AttemptQuestion {
  using Answer = coach::Attempt;

  coach::Lesson lesson;
  Position position;
  Cell cell;
  std::int64_t seed;

  static constexpr auto tag = "attempt";
  static constexpr auto type_name = "AttemptQuestion";
  static void fields(auto& field, auto& question) {
    field("lesson", question.lesson);
    unfinished_position_field(field, question.position);
    field("cell", question.cell);
    field("seed", question.seed);
    field.require("cell", !question.position.check(question.cell), "is not a legal move");
  }
};

struct BenchQuestion {
  using Answer = BenchReport;

  static constexpr auto tag = "bench";
};

using Question =
    std::variant<MoveQuestion, HintQuestion, OutcomesQuestion, ReviewQuestion, AnalyseQuestion,
                 PuzzleQuestion, EndlessQuestion, AttemptQuestion, RulesQuestion, ExampleQuestion,
                 TraceQuestion, TreeQuestion, BenchQuestion>;

template <>
struct JsonFormat<Question> {
  static constexpr auto tag_key = "ask";
  static constexpr auto unknown_tag = "is not a known question";
};

}  // namespace ttt
