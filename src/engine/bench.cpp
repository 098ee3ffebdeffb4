#include "engine/bench.hpp"

#include <array>
#include <string_view>

#include "engine/roboto.hpp"
#include "engine/search/engine.hpp"
#include "engine/solver/solver.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

struct SearchTask {
  std::string_view position;
  int plies;
};

constexpr std::array search_tasks{
    SearchTask{"15x15/5 h8 i7 f6", 14},
    SearchTask{"15x15/5 e5 g4 e4 e6 f5 d5 f7 f6 g6 h7 e3 h5", 14},
    SearchTask{"15x15/5 b2 d4 c6 pass e2", 14},
    SearchTask{"9x9/5 e5 d4 f4 d6", 14},
    SearchTask{"20x20/6 j10 k11 k9 i11 l11", 14},
    SearchTask{"12x4/4 a1 f2", 14},
};

constexpr std::array<std::string_view, 6> solver_tasks{"4x4/4", "5x5/4", "6x5/4",
                                                       "6x6/4", "6x6/5", "7x7/5"};

struct GameTask {
  std::string_view board;
  Level x;
  Level o;
};

constexpr std::array game_tasks{
    GameTask{"20x7/6", Level::Beginner, Level::Easy},
    GameTask{"15x15/5", Level::Medium, Level::Hard},
    GameTask{"9x9/5", Level::Hard, Level::Master},
    GameTask{"6x6/4", Level::Master, Level::Master},
    GameTask{"5x5/4", Level::Master, Level::Master},
};

std::string search_answer(const SearchTask& task, Budget& budget) {
  search::Engine engine(std::size_t{4} << 20);
  Random random(0);
  const Position position = *parse_position(task.position);
  return to_string(engine.choose(position, {.max_plies = task.plies}, random, budget).cell);
}

std::string solver_answer(std::string_view position, Budget& budget) {
  return std::string(to_string(Solver().solve(*parse_position(position), budget).value));
}

std::string game_answer(const GameTask& task, Budget& budget) {
  Roboto roboto(std::size_t{8} << 20);
  Random random(0);
  Position position(*parse_shape(task.board));
  while (!position.is_finished()) {
    const Level level = position.to_move() == Mark::X ? task.x : task.o;
    position.play(budget.lend_nodes(
        10'000, [&](Budget& part) { return roboto.choose(position, level, random, part); }));
  }
  return to_string(*position.last_cell()) + " ends it at move " +
         std::to_string(position.moves().size());
}

}  // namespace

std::vector<BenchResult> run_bench_workload(const Budget::Clock& clock) {
  std::vector<BenchResult> results;
  const auto run = [&](std::string task, const auto& work) {
    Budget budget = Budget::unlimited();
    const Millis start = clock();
    std::string answer = work(budget);
    results.push_back({std::move(task), std::move(answer), budget.nodes(), clock() - start});
  };

  for (const SearchTask& task : search_tasks) {
    run("search " + std::string(task.position),
        [&](Budget& budget) { return search_answer(task, budget); });
  }
  for (const std::string_view position : solver_tasks) {
    run("solve " + std::string(position),
        [&](Budget& budget) { return solver_answer(position, budget); });
  }
  for (const GameTask& task : game_tasks) {
    std::string name = "play ";
    name.append(task.board)
        .append(" ")
        .append(to_string(task.x))
        .append(" ")
        .append(to_string(task.o));
    run(name, [&](Budget& budget) { return game_answer(task, budget); });
  }
  return results;
}

}  // namespace ttt
