#include <fmt/format.h>

#include "arena/program_player.hpp"
#include "gomocup/parsing.hpp"
#include "host/clock.hpp"

namespace ttt {
namespace {

using gomocup::to_point;

constexpr Millis end_limit{1'000};
constexpr int memory_limit = 350 << 20;
/// The value of `time_left` that means no limit.
constexpr int unlimited_time = 2'147'483'647;

/// Only these replies forfeit the game. Other unexpected lines are ignored even without MESSAGE in
/// front, because real programs print greetings, and messages with stray line breaks.
bool is_error_reply(std::string_view keyword) { return keyword == "ERROR" || keyword == "UNKNOWN"; }

std::string start_command(Shape shape) {
  std::string command;
  if (shape.line_length() != gomocup::standard_line_length) {
    command = fmt::format("INFO line_length {}\r\n", shape.line_length());
  }
  if (shape.width() == shape.height()) return command + fmt::format("START {}\r\n", shape.width());
  return command + fmt::format("RECTSTART {},{}\r\n", shape.width(), shape.height());
}

/// Asks for a program's first move, with the stones in the order of play.
std::string first_move_command(const Position& position) {
  if (position.board().mark_count() == 0) return "BEGIN\r\n";
  std::string command = "BOARD\r\n";
  for (const Move move : position.moves()) {
    if (move == pass) continue;
    const bool is_own = position.board().at(*move) == position.to_move();
    const auto stone = is_own ? gomocup::Stone::Own : gomocup::Stone::Opponents;
    command += fmt::format("{},{}\r\n", to_point(*move), static_cast<int>(stone));
  }
  return command + "DONE\r\n";
}

class GomocupPlayer final : public ArenaPlayer {
 public:
  GomocupPlayer(BotCommand command, const MoveLimits& limits)
      : command_(std::move(command)), limits_(limits) {}

  std::optional<Forfeit> begin_game(Rules rules, Random /*random*/) override {
    has_moved_ = false;
    process_.emplace(command_);
    process_->send(start_command(rules.shape()));
    for (const Millis deadline = steady_time() + program_start_limit;;) {
      const auto line = receive_from(*process_, deadline);
      if (!line) return line.error();
      const std::string keyword = gomocup::split_keyword(*line).keyword;
      if (keyword == "OK") break;
      if (is_error_reply(keyword)) return Forfeit{"refused the board with " + excerpt_of(*line)};
    }
    process_->send(fmt::format(
        "INFO timeout_turn {}\r\nINFO timeout_match 0\r\nINFO max_memory {}\r\nINFO rule 0\r\n",
        limits_.time.count(), memory_limit));
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    const std::string request = has_moved_ ? "TURN " + to_point(*position.last_cell()) + "\r\n"
                                           : first_move_command(position);
    has_moved_ = true;
    process_->send(fmt::format("INFO time_left {}\r\n{}", unlimited_time, request));

    for (const Millis deadline = steady_time() + limits_.time + limits_.grace;;) {
      const auto line = receive_from(*process_, deadline);
      if (!line) return line.error();
      if (const std::optional<Cell> cell = gomocup::parse_point(*line)) return *cell;
      const auto [keyword, rest] = gomocup::split_keyword(*line);
      if (keyword == "SUGGEST") process_->send(fmt::format("PLAY {}\r\n", rest));
      if (is_error_reply(keyword)) return Forfeit{"refused to move with " + excerpt_of(*line)};
    }
  }

  void end_game() override {
    if (!process_) return;
    process_->send("END\r\n");
    const Millis deadline = steady_time() + end_limit;
    while (process_->receive_line(deadline)) {
    }
    process_.reset();
  }

 private:
  BotCommand command_;
  MoveLimits limits_;
  std::optional<ChildProcess> process_;
  bool has_moved_ = false;
};

}  // namespace

std::unique_ptr<ArenaPlayer> make_gomocup_player(const BotCommand& command,
                                                 const MoveLimits& limits) {
  return std::make_unique<GomocupPlayer>(command, limits);
}

}  // namespace ttt
