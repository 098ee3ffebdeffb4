// Fits the engine's weights to its own games. docs/engine.md tells how to use it.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "host/exit_status.hpp"
#include "host/line_reader.hpp"
#include "rules/notation.hpp"
#include "tune/self_play.hpp"
#include "tune/training_set.hpp"
#include "tune/weights_source.hpp"

namespace ttt::tune {
namespace {

struct PlayOptions {
  std::string board = "15x15/5";
  int games = 1000;
  std::uint64_t nodes = 10'000;
  std::uint64_t seed = 1;
};

/// The first line is a comment, which `fit` passes on to the weights file.
void play(const PlayOptions& options) {
  const auto shape = parse_shape(options.board);
  if (!shape || std::min(shape->width(), shape->height()) < 6 || shape->line_length() < 4) {
    throw UsageError("--board must be at least 6x6, with at least four in a row");
  }
  std::cout << fmt::format("# tune play --board {} --games {} --nodes {} --seed {}\n",
                           to_string(*shape), options.games, options.nodes, options.seed);
  search::Engine engine(std::size_t{1} << 20);
  Random random(options.seed);
  for (int game = 0; game < options.games; ++game) {
    std::cout << to_string(play_game(*shape, options.nodes, engine, random)) << '\n' << std::flush;
  }
}

void fit(LineReader games, int epochs) {
  TrainingSet training_set;
  std::string commands;
  while (const std::optional<TextLine> next = games.next()) {
    const std::string& line = next->text;
    if (line.starts_with('#')) {
      commands += "   " + line.substr(1) + '\n';
    } else if (const auto game = parse_game(line)) {
      training_set.add_game(*game);
    } else if (!line.empty()) {
      throw Failure(fmt::format("line {} is not a game from `tune play`", next->number));
    }
  }
  if (training_set.position_count() < 2000) throw Failure("too few games: play 200 or more");

  const TrainingSet::Fit fit = training_set.fit(epochs);
  std::cout << weights_source(
      fit.weights,
      fmt::format(
          "Written by `tune fit --epochs {}` (tools/tune), from {} positions in the games of\n"
          "{}Held-out cross-entropy: evaluation {:.4f}, policy {:.4f}.",
          epochs, training_set.position_count(), commands, fit.eval_loss, fit.policy_loss));
}

int run(int argc, char** argv) {
  CLI::App app("Fits the engine's weights to its own games.");
  app.require_subcommand(1);

  PlayOptions options;
  CLI::App* play_command = app.add_subcommand("play", "Print games of the engine against itself");
  play_command->option_defaults()->always_capture_default();
  play_command->add_option("--board", options.board, "Such as 9x9/5");
  play_command->add_option("--games", options.games, "How many")->check(CLI::PositiveNumber);
  play_command->add_option("--nodes", options.nodes, "For each move")->check(CLI::PositiveNumber);
  play_command->add_option("--seed", options.seed, "Another seed gives other games");
  play_command->callback([&] { play(options); });

  int epochs = 8;
  CLI::App* fit_command =
      app.add_subcommand("fit", "Read games from standard input and print tuned_weights.inc");
  fit_command
      ->add_option("--epochs", epochs, "Passes for the policy; the evaluation gets twice as many")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  fit_command->callback([&] { fit(LineReader::of_standard_input(), epochs); });

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace ttt::tune

int main(int argc, char** argv) {
  return ttt::exit_status_of("tune", [&] { return ttt::tune::run(argc, argv); });
}
