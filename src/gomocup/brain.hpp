#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/roboto.hpp"
#include "gomocup/allowance.hpp"
#include "gomocup/words.hpp"

namespace ttt::gomocup {

/// Master behind the Gomocup protocol: a line in, at most one line out. A command that gets
/// ERROR leaves the game as it was.
class Brain {
 public:
  Brain(Random random, Budget::Clock clock) : random_(random), clock_(std::move(clock)) {}

  std::optional<std::string> hear(std::string_view line);

  /// END has been heard.
  bool has_ended() const { return has_ended_; }

 private:
  /// The stones of a game, each side's in the order given.
  struct Stones {
    std::vector<Cell> own;
    std::vector<Cell> opponents;
  };

  /// A BOARD command whose DONE is still to come.
  struct Listing {
    Stones stones;
    bool is_malformed = false;
  };

  std::string answer(std::string_view keyword, std::string_view rest);
  void note(const Sentence& info);
  std::string start(std::int64_t width, std::int64_t height);
  std::string restart();
  std::string take_back(Cell cell);
  void list_stone(std::string_view line);
  std::string finish_listing();
  /// Chooses a move among `stones`, which then become the game.
  std::string move_among(Stones stones);
  /// Made when first needed, because the memory limit may come before or after START.
  Roboto& roboto();

  Random random_;
  Budget::Clock clock_;
  std::optional<Roboto> roboto_;
  Allowance allowance_;
  std::int64_t max_memory_ = 0;
  std::int64_t rule_ = 0;
  int line_length_ = usual_line_length;
  std::optional<Shape> shape_;
  Stones stones_;
  std::optional<Listing> listing_;
  bool has_ended_ = false;
};

}  // namespace ttt::gomocup
