#include "protocol/questions.hpp"

#include "engine/bench.hpp"
#include "protocol/coach_questions.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

std::string bench_report(const Budget::Clock& clock) {
  std::uint64_t nodes = 0;
  Millis time{};
  std::vector<std::string> answers;
  for (const BenchResult& result : run_bench_workload(clock)) {
    nodes += result.nodes;
    time += result.time;
    answers.push_back(result.answer);
  }
  return Json{{"nodes", nodes}, {"ms", time.count()}, {"answers", Json::list(answers)}}.text();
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
  Document document(question);
  const Fields fields = document.fields();
  const std::string_view ask = fields.text("ask");
  if (ask == "bench") return bench_report(clock_);
  Json answer = ask == "move" ? answer_move(fields, roboto_, clock_)
                              : answer_for_coach(fields, roboto_, clock_);
  return fields.are_sound() ? std::move(answer).text()
                            : write_error("bad-request", document.problem());
}

}  // namespace ttt
