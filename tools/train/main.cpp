// Trains Ultimate's network on its own games. docs/ultimate.md tells how to use it.

#include <cmath>
#include <fstream>
#include <iostream>
#include <memory>
#include <numbers>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "host/exit_status.hpp"
#include "train/trainer.hpp"

namespace ttt::train {
namespace {

struct Options {
  std::string file;
  int rounds = 100;
  int games = 1500;
  std::uint64_t nodes = 200;
  int window = 40;
  int repeats = 8;
  float rate = 0.006F;
  std::uint64_t seed = 1;
  bool is_fresh = false;
};

std::vector<Example> play_round(const ultimate::Weights& weights, const Options& options,
                                Random& random) {
  ultimate::Evaluator evaluator(weights);
  ultimate::Search search(evaluator, std::size_t{1} << 18);
  std::vector<Example> examples;
  for (int game = 0; game < options.games; ++game) {
    const std::vector<Example> played = play_game(evaluator, search, options.nodes, random);
    examples.insert(examples.end(), played.begin(), played.end());
  }
  return examples;
}

void save(const ultimate::Weights& weights, const std::string& path) {
  std::ofstream file(path);
  file << "// Written by tools/train. One line for each row of ultimate::Weights.\n";
  for (const auto& row : weights) file << fmt::format("{{{}}},\n", fmt::join(row, ","));
  if (!file.flush()) throw Failure("cannot write " + path);
}

/// Each round plays games with the latest weights, and then learns from the recent rounds' games.
void train(const Options& options) {
  Random random(options.seed);
  const auto trainer = options.is_fresh ? std::make_unique<Trainer>(random)
                                        : std::make_unique<Trainer>(ultimate::trained_weights());
  std::vector<Example> examples;
  for (int round = 0; round < options.rounds; ++round) {
    const std::vector<Example> fresh = play_round(trainer->rounded_weights(), options, random);
    std::cerr << fmt::format("round {}: {} new positions, with a mean squared error of {:.5f}\n",
                             round + 1, fresh.size(), trainer->error_on(fresh));
    examples.insert(examples.end(), fresh.begin(), fresh.end());

    // A new network's first games are weak, so its window reaches back only half-way.
    const int rounds = options.is_fresh ? std::min(options.window, round / 2 + 1) : options.window;
    const auto window = std::ssize(fresh) * rounds;
    if (std::ssize(examples) > window) examples.erase(examples.begin(), examples.end() - window);
    const float progress = static_cast<float>(round) / static_cast<float>(options.rounds);
    const float rate = options.rate * (1 + std::cos(std::numbers::pi_v<float> * progress)) / 2;
    for (std::size_t seen = 0; seen < fresh.size() * options.repeats; seen += Trainer::batch_size) {
      trainer->learn(examples, rate, random);
    }
    save(trainer->rounded_weights(), options.file);
  }
}

int run(int argc, char** argv) {
  CLI::App app("Trains Ultimate's network on its own games.");
  Options options;
  app.option_defaults()->always_capture_default();
  const auto add_count = [&](const char* name, auto& value, const char* description) {
    app.add_option(name, value, description)->check(CLI::PositiveNumber);
  };
  app.add_option("FILE", options.file, "Where the weights go after each round")->required();
  add_count("--rounds", options.rounds, "How often to play and learn");
  add_count("--games", options.games, "For each round");
  add_count("--nodes", options.nodes, "For each move");
  add_count("--window", options.window, "How many rounds' games to learn from");
  add_count("--repeats", options.repeats, "How often a position is learnt from, on average");
  add_count("--rate", options.rate, "The first round's learning rate, which falls to zero");
  app.add_option("--seed", options.seed, "Another seed gives other games");
  app.add_flag("--fresh", options.is_fresh, "Start from random weights, not the built-in ones");
  CLI11_PARSE(app, argc, argv);
  train(options);
  return 0;
}

}  // namespace
}  // namespace ttt::train

int main(int argc, char** argv) {
  return ttt::exit_status_of("train", [&] { return ttt::train::run(argc, argv); });
}
