#include "protocol/question_handler.hpp"

#include "coach/puzzles.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/questions.hpp"

namespace ttt {
namespace {

RequestError bad_request(std::string message) {
  return {RequestError::Code::BadRequest, std::move(message)};
}

/// The position before each move, and then the last one.
std::vector<std::string> positions_of(const Position& game) {
  Position position = game.start();
  std::vector<std::string> positions{to_string(position)};
  for (const Move move : game.moves()) {
    position.play(move);
    positions.push_back(to_string(position));
  }
  return positions;
}

/// One call operator for each kind of Question.
class Answerer {
 public:
  Answerer(Roboto& roboto, const Budget::Clock& clock) : roboto_(roboto), clock_(clock) {}

  MoveAnswer operator()(const MoveQuestion& question) const {
    Random random(question.seed);
    Budget budget = budget_for(question.limit);
    return {roboto_.choose(question.position, question.level, random, budget)};
  }

  coach::Hint operator()(const HintQuestion& question) const {
    Budget budget = budget_for(question.limit);
    return coach::hint(question.position, roboto_, budget);
  }

  OutcomesAnswer operator()(const OutcomesQuestion& question) const {
    Budget budget = budget_for(question.limit);
    return {coach::outcomes(question.position, roboto_, budget)};
  }

  ReviewAnswer operator()(const ReviewQuestion& question) const {
    const auto& [game, limit, player] = question;
    Budget budget = Budget::of_nodes(limit.nodes ? *limit.nodes
                                                 : coach::review_nodes(game.rules(), limit.time));
    ReviewAnswer answer{coach::review(game, budget), {}, {}};
    const bool is_too_long = answer.review.summary == coach::Summary::TooLong;
    answer.positions = is_too_long ? std::vector{to_string(game)} : positions_of(game);
    for (std::size_t shown = 0; shown < answer.positions.size(); ++shown) {
      answer.retry_from.push_back(coach::move_to_retry(answer.review, shown, player));
    }
    return answer;
  }

  coach::Puzzle operator()(const PuzzleQuestion& question) const {
    Random random(question.seed);
    std::vector<Position> earlier;
    earlier.reserve(question.earlier.size());
    for (const EarlierPuzzle& puzzle : question.earlier) earlier.push_back(puzzle.position);
    return coach::make_puzzle(question.lesson, random, earlier);
  }

  Result<coach::Attempt, RequestError> operator()(const AttemptQuestion& question) const {
    const auto puzzle = coach::puzzle_at(question.lesson, question.position);
    if (!puzzle) return bad_request(R"("position" is not a puzzle of this lesson)");
    Random random(question.seed);
    return coach::attempt(question.lesson, *puzzle, question.cell, random);
  }

  RulesAnswer operator()(const RulesQuestion& question) const {
    const std::span<const Rule> rules = rules_of(question.level);
    return {{rules.begin(), rules.end()}};
  }

  Result<coach::RuleExample, RequestError> operator()(const ExampleQuestion& question) const {
    Random random(question.seed);
    auto example = coach::example_of(question.level, question.rule, random);
    if (!example) return bad_request(R"("rule" is not one of this level's)");
    return std::move(*example);
  }

  BenchReport operator()(const BenchQuestion& /*question*/) const {
    return {run_bench_workload(clock_)};
  }

 private:
  Budget budget_for(const SearchLimit& limit) const {
    return limit.nodes ? Budget::of_nodes(*limit.nodes) : Budget::of_time(limit.time, clock_);
  }

  Roboto& roboto_;
  const Budget::Clock& clock_;
};

}  // namespace

std::string QuestionHandler::answer(std::string_view json) {
  JsonDocument document(json);
  const auto question = document.read<Question>();
  if (!document.ok()) return write_json(bad_request(document.error()));

  const auto write_answer = [&]<class Asked>(const Asked& asked) {
    const Result<typename Asked::Answer, RequestError> result = Answerer(roboto_, clock_)(asked);
    return result ? write_json(*result) : write_json(result.error());
  };
  return std::visit(write_answer, question);
}

}  // namespace ttt
