// Defines the subcommands and options of `tictactoe`. Each subcommand is implemented in its own
// file.

#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/analyse_command.hpp"
#include "cli/arena_command.hpp"
#include "cli/backup_command.hpp"
#include "cli/bench_command.hpp"
#include "cli/codingame_command.hpp"
#include "cli/convert_command.hpp"
#include "cli/hint_command.hpp"
#include "cli/move_command.hpp"
#include "cli/options.hpp"
#include "cli/play_command.hpp"
#include "cli/review_command.hpp"
#include "cli/serve_command.hpp"
#include "cli/solve_command.hpp"
#include "host/exit_status.hpp"

namespace ttt {
namespace {

/// A subcommand, and how to run it once its options are read.
struct Subcommand {
  CLI::App* parser;
  std::function<int()> run;
};

Subcommand add_play(CLI::App& app) {
  auto options = std::make_shared<PlayOptions>();
  CLI::App& play = *app.add_subcommand("play", "Play in the terminal (the default)");
  add_board(play, options->board, "3x3/3");
  CLI::Option* level = add_level(play, options->settings.level);
  CLI::Option* two_players = play.add_flag_callback(
      "--two-players", [options] { options->settings.opponent = Opponent::SecondPlayer; },
      "Two people take turns, without Roboto");
  CLI::Option* bot = play.add_option("--bot", options->bot, "A program to play in Roboto's place")
                         ->type_name("COMMAND")
                         ->excludes(level, two_players);
  add_time(play, "--time", options->limits.time, "For each of the computer's moves");
  add_time(play, "--grace", options->limits.grace, "How late the bot may be")->needs(bot);
  const std::map<std::string, FirstMove> starters{{"me", FirstMove::Me},
                                                  {"them", FirstMove::Them},
                                                  {"alternate", FirstMove::Alternate},
                                                  {"coin", FirstMove::Coin},
                                                  {"x", FirstMove::X}};
  play.add_option_function<std::string>(
          "--first", [=](const std::string& name) { options->settings.first = starters.at(name); },
          "Who opens each game")
      ->transform(CLI::IsMember(starters, CLI::ignore_case))
      ->default_str("me");
  add_seed(play, options->seed);
  return {&play, [options] { return run_play(*options); }};
}

Subcommand add_serve(CLI::App& app, const char* program) {
  auto options = std::make_shared<ServerOptions>();
  CLI::App& serve = *app.add_subcommand("serve", "Serve the game to browsers");
  serve.add_option("--host", options->host, "Where to listen; 0.0.0.0 lets other devices in")
      ->type_name("ADDRESS")
      ->capture_default_str();
  add_number(serve, "--port", options->port, 0, 65'535, "0 picks a free one")
      ->default_str(std::to_string(options->port));
  serve.add_option("--site", options->site, "The built site, if not the one beside the program")
      ->type_name("DIR");
  serve
      .add_option("--db", options->database,
                  "Where rooms are kept; by default a file in your data folder")
      ->type_name("FILE|postgresql://...");
  serve.add_option("--origin", options->origins, "Another site whose pages may open sockets")
      ->type_name("URL")
      ->take_all();
  serve.add_flag_function(
      "--behind-proxy",
      [options](std::int64_t is_set) {
        options->proxies = std::max(options->proxies, is_set > 0 ? 1 : 0);
      },
      "Take clients' addresses from X-Forwarded-For");
  add_number(serve, "--proxies", options->proxies, 1, 100,
             "The same, behind so many proxies that each add to it");

  Limits& limits = options->limits;
  const auto add_limit = [&](const std::string& name, int& limit, const std::string& help) {
    add_number(serve, name, limit, 1, 100'000'000, help)->default_str(std::to_string(limit));
  };
  add_limit("--max-connections", limits.connections, "In all");
  add_limit("--max-per-address", limits.connections_per_address, "Connections from one address");
  add_limit("--max-watchers", limits.watchers, "In one room or tournament");
  add_limit("--max-new-rooms", limits.new_rooms, "From one address in an hour");
  add_limit("--max-new-tournaments", limits.new_tournaments, "From one address in an hour");
  add_limit("--max-wrong-codes", limits.wrong_codes, "Class codes from one address in an hour");
  add_number(serve, "--idle-limit", limits.idle, 100, 3'600'000,
             "Before a silent client is dropped")
      ->type_name("MS")
      ->default_str(std::to_string(limits.idle.count()));
  return {&serve, [options, program] { return run_serve(*options, program); }};
}

Subcommand add_backup(CLI::App& app, const char* name, const char* help,
                      int (*run)(const BackupOptions&)) {
  auto options = std::make_shared<BackupOptions>();
  CLI::App& command = *app.add_subcommand(name, help);
  command.add_option("file", options->file, "The backup")->type_name("FILE")->required();
  command
      .add_option("--db", options->database, "The SQLite file; by default the one that serve uses")
      ->type_name("DB");
  return {&command, [options, run] { return run(*options); }};
}

Subcommand add_move(CLI::App& app) {
  auto options = std::make_shared<MoveOptions>();
  CLI::App& move = *app.add_subcommand("move", "Print Roboto's move in a position");
  add_batch_options(move, options->batch);
  add_level(move, options->level);
  add_seed(move, options->seed);
  return {&move, [options] { return run_move(*options); }};
}

Subcommand add_solve(CLI::App& app) {
  auto options = std::make_shared<SolveOptions>();
  CLI::App& solve = *app.add_subcommand("solve", "Prove who wins a position with perfect play");
  add_batch_options(solve, options->batch);
  solve.add_flag("--all-moves", options->all_moves, "Also give the value of every move");
  return {&solve, [options] { return run_solve(*options); }};
}

Subcommand add_hint(CLI::App& app) {
  auto batch = std::make_shared<BatchOptions>();
  CLI::App& hint = *app.add_subcommand("hint", "Give a best move in a position, and the reason");
  add_batch_options(hint, *batch);
  return {&hint, [batch] { return run_hint(*batch); }};
}

Subcommand add_review(CLI::App& app) {
  auto batch = std::make_shared<BatchOptions>();
  CLI::App& review = *app.add_subcommand("review", "Find the mistakes in a game, and better moves");
  add_batch_options(review, *batch);
  return {&review, [batch] { return run_review(*batch); }};
}

Subcommand add_analyse(CLI::App& app) {
  auto options = std::make_shared<AnalyseOptions>();
  CLI::App& analyse =
      *app.add_subcommand("analyse", "Give the best moves in a position, with their lines");
  analyse.alias("analyze");
  add_batch_options(analyse, options->batch);
  add_number(analyse, "--lines", options->lines, 1, Shape::max_cells, "How many moves")
      ->default_str(std::to_string(options->lines));
  return {&analyse, [options] { return run_analyse(*options); }};
}

Subcommand add_convert(CLI::App& app) {
  auto options = std::make_shared<ConvertOptions>();
  CLI::App& convert =
      *app.add_subcommand("convert", "Read games from other programs, and write them for others");
  add_input_options(convert, options->batch, "Records, in place of standard input");
  add_board(convert, options->batch.board, "",
            "For records that name none; by default the smallest standard one that fits");
  const std::map<std::string, RecordFormat> formats{
      {"notation", RecordFormat::Notation}, {"pos", RecordFormat::Pos}, {"sgf", RecordFormat::Sgf}};
  convert
      .add_option_function<std::string>(
          "--to", [=](const std::string& name) { options->format = formats.at(name); },
          "The format to write")
      ->transform(CLI::IsMember(formats, CLI::ignore_case))
      ->default_str("notation");
  return {&convert, [options] { return run_convert(*options); }};
}

Subcommand add_arena(CLI::App& app) {
  auto options = std::make_shared<ArenaOptions>();
  CLI::App& arena =
      *app.add_subcommand("arena", "Play levels or other programs against each other");
  arena.add_option("first", options->first, "A level, or a Gomocup or CodinGame program's command")
      ->required();
  arena.add_option("second", options->second, "Its opponent")->required();
  add_board(arena, options->board, "15x15/5");
  CLI::Option* openings =
      arena.add_option("--openings", options->openings_file, "Positions to play, in both colours")
          ->type_name("FILE");
  add_number(arena, "--random-moves", options->random_moves, 0, 20,
             "Open each pair of games with random moves near the centre")
      ->excludes(openings);
  add_number(arena, "--games", options->games, 1, 100'000'000,
             "By default each opening twice, or 100");
  add_time(arena, "--time", options->limits.time, "For each move");
  add_time(arena, "--grace", options->limits.grace, "How late a program may be before it forfeits");
  add_number(arena, "--nodes", options->limits.nodes, 1, std::numeric_limits<std::int64_t>::max(),
             "Levels search about so many nodes a move, in place of a time");
  add_seed(arena, options->seed);
  arena.add_option("--save", options->save_file, "Write the games, one a line")->type_name("FILE");
  arena.add_flag("--json", options->json, "Give the result in JSON");
  return {&arena, [options] { return run_arena(*options); }};
}

Subcommand add_codingame(CLI::App& app) {
  auto options = std::make_shared<CodinGameOptions>();
  CLI::App& command = *app.add_subcommand("codingame", "Play Ultimate in CodinGame's turn format");
  add_level(command, options->level);
  add_time(command, "--time", options->time, "For each move");
  add_seed(command, options->seed);
  return {&command, [options] { return run_codingame(*options); }};
}

Subcommand add_bench(CLI::App& app) {
  auto options = std::make_shared<BenchOptions>();
  CLI::App& bench = *app.add_subcommand("bench", "Time a fixed workload, or a file of positions");
  CLI::Option* file =
      bench.add_option("file,--file", options->file, "Lines of a position, a tab and its value")
          ->type_name("FILE");
  bench
      .add_flag("--all-moves", options->all_moves,
                "A third column lists every move that keeps the value")
      ->needs(file);
  add_board(bench, options->board, "3x3/3", "For positions that name none")->needs(file);
  add_time(bench, "--time", options->time, "For each position of the file");
  bench.add_flag("--json", options->json, "Give the result in JSON");
  return {&bench, [options] { return run_bench(*options); }};
}

/// The arguments in reverse order, as CLI11 expects them. Adds `play` if no subcommand is named.
std::vector<std::string> arguments_of(int argc, char** argv) {
  std::vector<std::string> arguments(std::reverse_iterator(argv + argc),
                                     std::reverse_iterator(argv + 1));
  const std::string first = arguments.empty() ? "-" : arguments.back();
  if (first.starts_with('-') && first != "-h" && first != "--help" && first != "--version") {
    arguments.emplace_back("play");
  }
  return arguments;
}

int run(int argc, char** argv) {
  CLI::App app("Tic-tac-toe, and k in a row on boards up to 20x20.", "tictactoe");
  app.set_version_flag("--version", "tictactoe " TICTACTOE_VERSION);
  app.require_subcommand(0, 1);
  // If an option is repeated the last one wins, so a user can override what a script passes.
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  const std::vector<Subcommand> subcommands{
      add_play(app),
      add_serve(app, argv[0]),
      add_move(app),
      add_solve(app),
      add_hint(app),
      add_review(app),
      add_analyse(app),
      add_convert(app),
      add_arena(app),
      add_codingame(app),
      add_bench(app),
      add_backup(app, "backup", "Copy the rooms to a new file, even during play", run_backup),
      add_backup(app, "restore", "Put a backup in place, and keep the old rooms", run_restore),
  };
  app.footer("Run `tictactoe SUBCOMMAND --help` for a subcommand's options.");
  try {
    std::vector<std::string> arguments = arguments_of(argc, argv);
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const bool takes_bot =
        app.got_subcommand("arena") || app.get_subcommand("play")->count("--bot") > 0;
    const bool lacks_quotes = takes_bot && dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
    throw UsageError(
        fmt::format("{}\n{}", error.what(),
                    lacks_quotes ? R"(Put a bot's whole command in quotes, as in "python3 bot.py".)"
                                 : "Run with --help for more information."));
  }
  for (const Subcommand& subcommand : subcommands) {
    if (subcommand.parser->parsed()) return subcommand.run();
  }
  throw UsageError("name a subcommand; --help lists them");
}

}  // namespace
}  // namespace ttt

int main(int argc, char** argv) {
  return ttt::exit_status_of("tictactoe", [&] { return ttt::run(argc, argv); });
}
