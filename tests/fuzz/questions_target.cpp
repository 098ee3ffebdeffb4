#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "protocol/question_handler.hpp"
#include "protocol/record_questions.hpp"
#include "rules/notation.hpp"

namespace ttt::fuzz {
namespace {

/// A long search is what such a question asks for, and no fault.
bool asks_for_long_search(const Tree& question) {
  if (!question.is_object()) return false;
  const auto nodes = question.find("nodes");
  const auto ask = question.find("ask");
  return question.contains("graph") ||
         (nodes != question.end() && nodes->is_number() && *nodes > 500) ||
         (ask != question.end() && *ask == "bench");
}

void check_cell(const Tree& question, const Tree& named) {
  const auto position = parse_position(question.at("position").get<std::string>());
  const std::optional<Cell> cell = parse_cell(named.get<std::string>());
  require(position && cell && !position->check(cell), "a cell in an answer can be played");
}

}  // namespace

void questions(std::string_view input) {
  // One for the whole run, as in the page. Any time allowed is over at the next look at the clock.
  static QuestionHandler handler(
      [time = Millis()]() mutable { return time += std::chrono::hours(2); });

  read_answer(answer_record_question(input));

  const Tree question = read_json(input);
  if (asks_for_long_search(question)) return;
  const Tree answer = read_answer(handler.answer(input));

  if (answer.contains("cell")) check_cell(question, answer.at("cell"));
  for (const Tree& outcome : answer.value("outcomes", Tree::array())) {
    check_cell(question, outcome.at("cell"));
  }
  if (answer.contains("retryFrom")) {
    require(answer.at("retryFrom").size() == answer.at("moves").size() + 1,
            "a review has a step before and after each move");
  }
  if (answer.contains("depth")) check_cell(question, answer.at("lines").at(0).at("moves").at(0));
}

}  // namespace ttt::fuzz
