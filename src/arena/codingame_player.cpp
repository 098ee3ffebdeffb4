#include <array>
#include <span>
#include <utility>

#include "arena/codingame.hpp"
#include "arena/program_player.hpp"
#include "host/clock.hpp"

namespace ttt {
namespace {

class CodinGamePlayer final : public ArenaPlayer {
 public:
  CodinGamePlayer(BotCommand command, const MoveLimits& limits)
      : command_(std::move(command)), limits_(limits) {}

  std::optional<Forfeit> begin_game(Rules /*rules*/, Random /*random*/) override {
    process_.emplace(command_);
    has_answered_ = false;
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    return ask(position, position.legal_cells());
  }

  /// The format cannot give a position, so the move is offered as the only legal one. Many programs
  /// do not read that list.
  Result<Cell, Forfeit> choose_in_opening(const Position& position, Cell planned) override {
    return ask(position, std::array{planned});
  }

  void end_game() override { process_.reset(); }

 private:
  Result<Cell, Forfeit> ask(const Position& position, std::span<const Cell> allowed) {
    const Millis extra = std::exchange(has_answered_, true) ? limits_.grace : program_start_limit;
    process_->send(codingame::write_turn(position.last_cell(), allowed));
    const auto line = receive_from(*process_, steady_time() + limits_.time + extra);
    if (!line) return line.error();
    if (const std::optional<Cell> cell = codingame::read_move(*line)) return *cell;
    return Forfeit{"answered " + excerpt_of(*line) + ", which is not a row and a column"};
  }

  BotCommand command_;
  MoveLimits limits_;
  std::optional<ChildProcess> process_;
  bool has_answered_ = false;
};

}  // namespace

std::unique_ptr<ArenaPlayer> make_codingame_player(const BotCommand& command,
                                                   const MoveLimits& limits) {
  return std::make_unique<CodinGamePlayer>(command, limits);
}

}  // namespace ttt
