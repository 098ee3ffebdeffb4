#include "arena/arena_player.hpp"
#include "arena/interrupt_handler.hpp"
#include "engine/roboto.hpp"
#include "host/memory_limit.hpp"

namespace ttt {
namespace {

class LevelPlayer final : public ArenaPlayer {
 public:
  LevelPlayer(Level level, const MoveLimits& limits) : level_(level), limits_(limits) {}

  std::optional<Forfeit> begin_game(Rules /*rules*/, Random random) override {
    // The other side may need as much.
    roboto_.emplace(affordable_memory(2 * Roboto::default_memory) / 2);
    random_ = random;
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    const auto think = [&](Budget& part) {
      return roboto_->choose(position, level_, random_, part);
    };
    Budget budget = Budget::of_time(limits_.nodes ? longest_interruptible_time : limits_.time,
                                    interruptible_time);
    const Cell cell =
        limits_.nodes ? budget.lend_nodes(with_jitter(*limits_.nodes), think) : think(budget);
    // A move that was cut short must not decide a game.
    throw_if_interrupted();
    return cell;
  }

  void end_game() override { roboto_.reset(); }

 private:
  /// Varies `nodes` at random by up to a quarter. Master's moves depend only on where its search
  /// stops, so with a fixed node count the same opening would always give the same game.
  std::uint64_t with_jitter(std::uint64_t nodes) {
    return nodes - nodes / 4 + random_.next() % (nodes / 4 * 2 + 1);
  }

  Level level_;
  MoveLimits limits_;
  std::optional<Roboto> roboto_;
  Random random_{0};
};

}  // namespace

std::unique_ptr<ArenaPlayer> make_level_player(Level level, const MoveLimits& limits) {
  return std::make_unique<LevelPlayer>(level, limits);
}

}  // namespace ttt
