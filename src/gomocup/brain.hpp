#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/roboto.hpp"
#include "gomocup/parsing.hpp"
#include "gomocup/time_manager.hpp"

namespace ttt::gomocup {

/// Plays at the Master level over the Gomocup protocol, which calls an engine a "brain". Each line
/// gets at most one line in reply. A command that is answered with ERROR leaves the game unchanged.
class Brain {
 public:
  Brain(Random random, Budget::Clock clock) : random_(random), clock_(std::move(clock)) {}

  std::optional<std::string> handle_line(std::string_view line);

  /// Whether END has been received.
  bool has_ended() const { return has_ended_; }

 private:
  /// The stones of a game, each side's in the order given.
  struct Stones {
    std::vector<Cell> own;
    std::vector<Cell> opponents;
  };

  /// A BOARD or YXBOARD command whose DONE is still to come.
  struct PendingBoard {
    /// Yixin-Board's YXBOARD only sets up the stones.
    bool wants_move = true;
    Stones stones{};
    bool is_malformed = false;
  };

  std::string answer(std::string_view keyword, std::string_view rest);
  void apply_info(const KeywordLine& info);
  std::string start(std::int64_t width, std::int64_t height);
  std::string restart();
  std::string take_back(Cell cell);
  void add_board_line(std::string_view line);
  std::string finish_board();
  /// Chooses a move in the position that `stones` make. On success, that becomes the current game.
  std::string make_move(Stones stones);
  /// Created on first use, because the memory limit may come before or after START.
  Roboto& roboto();

  Random random_;
  Budget::Clock clock_;
  std::optional<Roboto> roboto_;
  TimeManager time_manager_;
  std::int64_t max_memory_ = 0;
  std::int64_t rule_ = 0;
  int line_length_ = standard_line_length;
  std::optional<Shape> shape_;
  Stones stones_;
  std::optional<PendingBoard> pending_board_;
  /// The last command was unknown, and may go on with lines of numbers up to a DONE.
  bool is_in_unknown_command_ = false;
  bool has_ended_ = false;
};

}  // namespace ttt::gomocup
