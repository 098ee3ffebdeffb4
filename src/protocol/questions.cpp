#include "protocol/questions.hpp"

#include <nlohmann/json.hpp>

#include "engine/bench.hpp"
#include "protocol/fields.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Budget read_budget(const Fields& fields, const Budget::Clock& clock) {
  if (fields.has("nodes")) return Budget::of_nodes(fields.integer("nodes"));
  constexpr Millis longest = std::chrono::hours(1);
  return Budget::of_time(Millis(fields.integer("time", 0, longest.count())), clock);
}

std::string bench_report(const Budget::Clock& clock) {
  std::uint64_t nodes = 0;
  Millis time{};
  for (const BenchResult& result : run_bench_workload(clock)) {
    nodes += result.nodes;
    time += result.time;
  }
  return write_json({{"nodes", nodes}, {"ms", time.count()}});
}

}  // namespace

std::string Oracle::answer(std::string_view question) {
  const Json json = parse_json(question);
  std::string problem;
  const Fields fields(json, problem);
  const std::string_view ask = fields.text("ask");
  if (ask == "bench") return bench_report(clock_);
  if (ask != "move") fields.refuse("ask", "is not a known question");

  const Position position = fields.position("position");
  if (position.is_finished()) fields.refuse("position", "is finished");
  const Level level = fields.level("level");
  Random random(fields.integer("seed"));
  Budget budget = read_budget(fields, clock_);
  if (!problem.empty()) return write_error("bad-request", problem);
  return write_json({{"cell", to_string(roboto_.choose(position, level, random, budget))}});
}

}  // namespace ttt
