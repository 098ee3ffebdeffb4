#include "cli/arena_command.hpp"

#include <cerrno>
#include <cstring>

#include "arena/arena_game.hpp"
#include "arena/interrupt_handler.hpp"
#include "arena/match_score.hpp"
#include "arena/openings.hpp"
#include "cli/arena_report.hpp"
#include "cli/keywords.hpp"
#include "gomocup/parsing.hpp"
#include "host/output.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Participant make_participant(const std::string& name, const MoveLimits& limits) {
  if (const std::optional<Level> level = level_named(name)) {
    return {std::string(to_string(*level)), make_level_player(*level, limits)};
  }
  const std::optional<BotCommand> command = BotCommand::read(name);
  if (!command) {
    throw UsageError(
        fmt::format("{} is neither a level ({}) nor the path of a program that can be run{}", name,
                    level_names(), advice_on_running(name)));
  }
  return {command->name(), make_program_player(*command, limits)};
}

/// The openings in the file, or else the empty board.
Openings openings_of(const ArenaOptions& options) {
  if (options.openings_file.empty()) {
    return Openings(
        options.board.value_or(BoardOption{Rules(*Shape::make(15, 15, 5))}).empty_position());
  }
  const std::optional<int> pairs =
      options.games ? std::optional((*options.games + 1) / 2) : std::nullopt;
  return Openings::read(options.openings_file, options.board, pairs);
}

void warn_of_unusual_line(const ArenaOptions& options, Rules rules) {
  const bool has_program = !level_named(options.first) || !level_named(options.second);
  if (!has_program || !rules.is_standard()) return;
  if (rules.shape().line_length() == gomocup::standard_line_length) return;
  print_line(stderr,
             "Note: {} in a row wins here. A program is told so by INFO line_length, and one that "
             "ignores that line may aim for five.",
             rules.shape().line_length());
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Null if the games are not to be saved.
File open_save_file(const ArenaOptions& options) {
  if (options.save_file.empty()) return {nullptr, std::fclose};
  std::error_code ignored;
  if (std::filesystem::equivalent(options.save_file, options.openings_file, ignored)) {
    throw UsageError("--save would overwrite the openings");
  }
  File file(std::fopen(options.save_file.c_str(), "we"), std::fclose);
  if (!file) {
    throw UsageError(fmt::format("cannot write {}: {}", options.save_file, std::strerror(errno)));
  }
  return file;
}

/// Two participants, who play each opening twice: first as given, then with their marks swapped.
class ArenaMatch {
 public:
  explicit ArenaMatch(const ArenaOptions& options)
      : options_(options),
        first_(make_participant(options.first, options.limits)),
        second_(make_participant(options.second, options.limits)),
        openings_(openings_of(options)),
        saved_games_(open_save_file(options)) {
    if (first_.name == second_.name) {
      first_.name += "-1";
      second_.name += "-2";
    }
  }

  void play() {
    warn_of_unusual_line(options_, openings_.first().rules());
    const int default_games = options_.openings_file.empty() ? 100 : 2 * openings_.count();
    const int games = options_.games.value_or(default_games);
    Random random(options_.seed);
    Position opening;
    for (int game = 0; game < games; ++game) {
      if (game % 2 == 0) opening = random_opening(openings_.next(), options_.random_moves, random);
      const std::string result =
          play_game(opening, game % 2 == 0 ? Mark::X : Mark::O, Random(random.next()));
      print_line(stderr, "{}/{}  +{} ={} -{}  {}", game + 1, games, tally_.wins, tally_.draws,
                 tally_.losses, result);
    }
  }

  void report() const {
    if (tally_.games() == 0) return;
    const ArenaReport report{first_, second_, tally_, options_.seed};
    print_line(stdout, "{}", options_.json ? as_json(report) : as_text(report));
  }

 private:
  /// Plays, scores and saves one game, and returns a description of its result.
  std::string play_game(const Position& opening, Mark first_mark, Random random) {
    Participant& x = first_mark == Mark::X ? first_ : second_;
    Participant& o = first_mark == Mark::X ? second_ : first_;
    const ArenaGame game = play_arena_game(opening, x, o, random);
    if (game.winner) {
      ++(game.winner == first_mark ? tally_.wins : tally_.losses);
    } else {
      ++tally_.draws;
    }
    if (game.forfeit) ++(game.winner == first_mark ? second_ : first_).forfeits;
    std::string result = describe(game, x, o);
    if (saved_games_) print_line(saved_games_.get(), "{}  # {}", to_string(game.position), result);
    return result;
  }

  ArenaOptions options_;
  Participant first_;
  Participant second_;
  Openings openings_;
  File saved_games_;
  MatchScore tally_;
};

}  // namespace

int run_arena(const ArenaOptions& options) {
  ArenaMatch match(options);
  const InterruptHandler handler;
  try {
    match.play();
  } catch (const Failure&) {
    match.report();
    throw;
  }
  match.report();
  return 0;
}

}  // namespace ttt
