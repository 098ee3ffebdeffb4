#include "protocol/question_handler.hpp"

#include <algorithm>

#include "coach/puzzles.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/questions.hpp"

namespace ttt {
namespace {

RequestError bad_request(std::string message) {
  return {RequestError::Code::BadRequest, std::move(message)};
}

std::vector<Position> positions_of(const std::vector<EarlierPuzzle>& puzzles) {
  std::vector<Position> positions;
  positions.reserve(puzzles.size());
  for (const EarlierPuzzle& puzzle : puzzles) positions.push_back(puzzle.position);
  return positions;
}

/// For a graph, each position is searched six to eight plies deep, and a long game less.
constexpr std::uint64_t graph_nodes_per_move = 8'000;
constexpr std::uint64_t max_graph_nodes = 600'000;

/// One call operator for each kind of Question.
class Answerer {
 public:
  Answerer(Roboto& roboto, std::optional<coach::Analyser>& analyser, const Budget::Clock& clock)
      : roboto_(roboto), analyser_(analyser), clock_(clock) {}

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
    const auto& [game, limit, player, set_up_moves, has_graph, lost] = question;
    Budget budget = Budget::of_nodes(limit.nodes ? *limit.nodes
                                                 : coach::review_nodes(game.rules(), limit.time));
    const std::uint64_t graph_nodes =
        has_graph ? std::min(graph_nodes_per_move * (game.moves().size() + 1), max_graph_nodes) : 0;
    coach::ReviewOptions options{set_up_moves, graph_nodes};
    for (const LostPosition& position : lost) options.lost_after.push_back(position.moves);
    ReviewAnswer answer{coach::review(game, budget, options), {}};
    for (std::size_t shown = 0; shown <= answer.review.moves.size(); ++shown) {
      answer.retry_from.push_back(coach::move_to_retry(answer.review, shown, player));
    }
    for (const coach::ReviewedMove& move : answer.review.moves) {
      const std::optional<Move> start = coach::move_that_shows_why(move);
      answer.shows_why.push_back(start ? std::optional(to_string(*start)) : std::nullopt);
    }
    return answer;
  }

  AnalyseAnswer operator()(const AnalyseQuestion& question) const {
    Budget budget = budget_for(question.limit);
    if (!analyser_ || !analyser_->is_of(question.position, question.lines)) {
      analyser_.emplace(question.position, question.lines, roboto_);
    }
    AnalyseAnswer answer{analyser_->deepen(budget)};
    if (question.doubt) answer.ruling = coach::rule_on(*question.doubt, answer.analysis);
    return answer;
  }

  coach::Puzzle operator()(const PuzzleQuestion& question) const {
    Random random(question.seed);
    return coach::make_puzzle(question.lesson, random, positions_of(question.earlier));
  }

  coach::EndlessPuzzle operator()(const EndlessQuestion& question) const {
    Random random(question.seed);
    const auto skill = static_cast<int>(std::min<std::int64_t>(question.skill, coach::max_skill));
    return coach::make_endless_puzzle(skill, random, positions_of(question.earlier));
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

  coach::MoveTrace operator()(const TraceQuestion& question) const {
    Random random(question.seed);
    return question.cell ? coach::trace_tap(question.position, *question.cell)
                         : coach::trace_roboto(question.position, question.level, random);
  }

  coach::GameTree operator()(const TreeQuestion& question) const {
    return coach::game_tree(question.position);
  }

  BenchReport operator()(const BenchQuestion& /*question*/) const {
    return {run_bench_workload(clock_)};
  }

 private:
  Budget budget_for(const SearchLimit& limit) const {
    return limit.nodes ? Budget::of_nodes(*limit.nodes) : Budget::of_time(limit.time, clock_);
  }

  Roboto& roboto_;
  std::optional<coach::Analyser>& analyser_;
  const Budget::Clock& clock_;
};

}  // namespace

std::string QuestionHandler::answer(std::string_view request) {
  const Answerer answerer(roboto_, analyser_, clock_);
  JsonDocument document(request);
  const auto question = document.read<Question>();
  if (!document.ok()) return write_json(bad_request(document.error()));

  const auto write_answer = [&]<class Asked>(const Asked& asked) {
    const Result<typename Asked::Answer, RequestError> result = answerer(asked);
    return result ? write_json(*result) : write_json(result.error());
  };
  return std::visit(write_answer, question);
}

}  // namespace ttt
