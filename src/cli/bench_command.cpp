#include "cli/bench_command.hpp"

#include "cli/bench_file.hpp"
#include "engine/bench.hpp"
#include "host/clock.hpp"
#include "host/output.hpp"
#include "protocol/answers.hpp"
#include "protocol/json_writer.hpp"

namespace ttt {
namespace {

int run_workload(bool as_json) {
  const BenchReport report{run_bench_workload(steady_time)};
  if (as_json) {
    print_line(stdout, "{}", write_json(report));
    return 0;
  }
  for (const BenchResult& result : report.tasks) {
    print_line(stdout, "{:>9} nodes {:>5} ms  {}: {}", result.nodes, result.time.count(),
               result.task, result.answer);
  }
  print_line(stdout, "{:>9} nodes {:>5} ms  in all", report.nodes(), report.time().count());
  return 0;
}

}  // namespace

int run_bench(const BenchOptions& options) {
  return options.file.empty() ? run_workload(options.json) : bench_file(options);
}

}  // namespace ttt
