#include <fmt/core.h>

#include "arena/codingame.hpp"
#include "arena/program_player.hpp"
#include "host/clock.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

class CodinGamePlayer final : public ArenaPlayer {
 public:
  CodinGamePlayer(std::filesystem::path program, const MoveLimits& limits)
      : program_(std::move(program)), limits_(limits) {}

  std::optional<Forfeit> begin_game(Rules /*rules*/, Random /*random*/) override {
    process_.emplace(program_);
    has_answered_ = false;
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    if (!has_answered_) {
      if (std::optional<Forfeit> forfeit = replay_opening(position)) return std::move(*forfeit);
    }
    return ask(position, position.legal_cells());
  }

  void end_game() override { process_.reset(); }

 private:
  /// The format cannot give a position. So each of the program's moves in the opening is asked for
  /// in a turn that allows no other.
  std::optional<Forfeit> replay_opening(const Position& opening) {
    Position position = opening.start();
    for (const Move move : opening.moves()) {
      if (position.to_move() == opening.to_move()) {
        const auto cell = ask(position, std::array{*move});
        if (!cell) return cell.error();
        if (*cell != move) {
          return Forfeit{fmt::format("answered {} where the opening allows only {}",
                                     codingame::write_move(*cell), codingame::write_move(*move))};
        }
      }
      position.play(move);
    }
    return std::nullopt;
  }

  Result<Cell, Forfeit> ask(const Position& position, std::span<const Cell> allowed) {
    const Millis extra = std::exchange(has_answered_, true) ? limits_.grace : program_start_limit;
    process_->send(codingame::write_turn(position.last_cell(), allowed));
    const auto line = receive_from(*process_, steady_time() + limits_.time + extra);
    if (!line) return line.error();
    if (const std::optional<Cell> cell = codingame::read_move(*line)) return *cell;
    return Forfeit{"answered " + excerpt_of(*line) + ", which is not a row and a column"};
  }

  std::filesystem::path program_;
  MoveLimits limits_;
  std::optional<ChildProcess> process_;
  bool has_answered_ = false;
};

}  // namespace

std::unique_ptr<ArenaPlayer> make_codingame_player(const std::filesystem::path& program,
                                                   const MoveLimits& limits) {
  return std::make_unique<CodinGamePlayer>(program, limits);
}

}  // namespace ttt
