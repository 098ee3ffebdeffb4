#include "protocol/questions.hpp"

#include <nlohmann/json.hpp>

#include "engine/bench.hpp"
#include "protocol/coach_questions.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::string bench_report(const Budget::Clock& clock) {
  std::uint64_t nodes = 0;
  Millis time{};
  Json answers = Json::array();
  for (const BenchResult& result : run_bench_workload(clock)) {
    nodes += result.nodes;
    time += result.time;
    answers.push_back(result.answer);
  }
  return write_json({{"nodes", nodes}, {"ms", time.count()}, {"answers", answers}});
}

Json answer_move(const Fields& fields, Roboto& roboto, const Budget::Clock& clock) {
  const Position position = read_unfinished_position(fields);
  const Level level = fields.level("level");
  Random random(fields.integer("seed"));
  Budget budget = read_budget(fields, clock);
  if (!fields.are_sound()) return {};
  return {{"cell", to_string(roboto.choose(position, level, random, budget))}};
}

}  // namespace

Budget read_budget(const Fields& fields, const Budget::Clock& clock) {
  if (fields.has("nodes")) return Budget::of_nodes(fields.integer("nodes"));
  constexpr Millis longest = std::chrono::hours(1);
  return Budget::of_time(Millis(fields.integer("time", 0, longest.count())), clock);
}

Position read_unfinished_position(const Fields& fields) {
  Position position = fields.position("position");
  if (position.is_finished()) fields.refuse("position", "is finished");
  return position;
}

std::string Oracle::answer(std::string_view question) {
  const Json json = parse_json(question);
  std::string problem;
  const Fields fields(json, problem);
  const std::string_view ask = fields.text("ask");
  if (ask == "bench") return bench_report(clock_);
  const Json answer = ask == "move" ? answer_move(fields, roboto_, clock_)
                                    : answer_for_coach(fields, roboto_, clock_);
  return problem.empty() ? write_json(answer) : write_error("bad-request", problem);
}

}  // namespace ttt
