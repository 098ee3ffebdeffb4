#pragma once

// The options that several subcommands share. They are inline because only main.cpp uses them, and
// CLI11 takes long to compile.

#include <charconv>
#include <cstdint>
#include <limits>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/batch.hpp"
#include "cli/keywords.hpp"
#include "host/position_text.hpp"
#include "host/seed.hpp"

namespace ttt {

/// CLI11 would read 010 as eight and -1 as a huge seed, so numbers are read here.
template <class Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target,
                        std::uint64_t min, std::uint64_t max, const std::string& help) {
  const auto read = [=, &target](const std::string& text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || *end != '\0' || number < min || number > max) {
      throw CLI::ValidationError(
          name, fmt::format("{} is not a whole number from {} to {}", text, min, max));
    }
    target = Target(number);
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

inline CLI::Option* add_time(CLI::App& command, const std::string& name, Millis& time,
                             const std::string& help) {
  constexpr Millis week = std::chrono::hours(7 * 24);
  return add_number(command, name, time, 0, week.count(), help)
      ->type_name("MS")
      ->default_str(std::to_string(time.count()));
}

inline void add_seed(CLI::App& command, std::uint64_t& seed) {
  seed = fresh_seed();
  add_number(command, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
             "Repeats the same random choices");
}

inline CLI::Option* add_level(CLI::App& command, Level& level) {
  const auto read = [&level](const std::string& name) {
    const std::optional<Level> named = level_named(name);
    if (!named) throw CLI::ValidationError("--level", name + " is not one of " + level_names());
    level = *named;
  };
  return command.add_option_function<std::string>("--level", read, "One of " + level_names())
      ->type_name("LEVEL")
      ->default_str(std::string(to_string(level)));
}

template <class Target>
CLI::Option* add_board(
    CLI::App& command, Target& board, const std::string& default_text,
    const std::string& help =
        "Width x height / how many in a row win; or vanishing, reverse or ultimate") {
  const auto read = [&board](const std::string& text) {
    const auto option = read_board_option(text);
    if (!option) throw CLI::ValidationError(option.error());
    board = *option;
  };
  return command.add_option_function<std::string>("--board", read, help)
      ->type_name("BOARD")
      ->default_str(default_text);
}

/// Where a command's positions come from.
inline void add_input_options(CLI::App& command, BatchOptions& batch,
                              const std::string& file_help) {
  CLI::Option* position =
      command.add_option("position", batch.words, "Such as 3x3/3 b2 a1, or a file of records")
          ->take_all();
  command.add_option("--file", batch.file, file_help)->type_name("FILE")->excludes(position);
}

inline void add_batch_options(CLI::App& command, BatchOptions& batch) {
  add_input_options(command, batch, "Positions, one a line, in place of standard input");
  add_board(command, batch.board, "3x3/3", "For positions that name none");
  add_time(command, "--time", batch.time, "For each position");
  command.add_flag("--json", batch.json, "Answer in JSON");
}

}  // namespace ttt
