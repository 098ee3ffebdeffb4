#include "cli/bench_command.hpp"

#include "cli/bench_file.hpp"
#include "cli/json.hpp"
#include "engine/bench.hpp"
#include "host/clock.hpp"
#include "host/output.hpp"

namespace ttt {
namespace {

int run_workload(bool as_json) {
  Json tasks = Json::array();
  std::uint64_t nodes = 0;
  Millis time{};
  for (const BenchResult& result : run_bench_workload(steady_time)) {
    nodes += result.nodes;
    time += result.time;
    tasks.push_back({{"task", result.task},
                     {"answer", result.answer},
                     {"nodes", result.nodes},
                     {"ms", result.time.count()}});
    if (as_json) continue;
    print_line(stdout, "{:>9} nodes {:>5} ms  {}: {}", result.nodes, result.time.count(),
               result.task, result.answer);
  }
  if (as_json) {
    print_line(stdout, "{}", to_line({{"nodes", nodes}, {"ms", time.count()}, {"tasks", tasks}}));
  } else {
    print_line(stdout, "{:>9} nodes {:>5} ms  in all", nodes, time.count());
  }
  return 0;
}

}  // namespace

int run_bench(const BenchOptions& options) {
  return options.file.empty() ? run_workload(options.json) : bench_file(options);
}

}  // namespace ttt
