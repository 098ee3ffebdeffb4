#include "arena/arena_player.hpp"
#include "engine/roboto.hpp"
#include "host/clock.hpp"

namespace ttt {
namespace {

class LevelPlayer final : public ArenaPlayer {
 public:
  LevelPlayer(Level level, const MoveLimits& limits) : level_(level), limits_(limits) {}

  std::optional<Forfeit> begin_game(Shape /*shape*/, Random random) override {
    roboto_.emplace();
    random_ = random;
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    Budget budget =
        limits_.nodes ? Budget::of_nodes(with_jitter(*limits_.nodes)) : budget_of(limits_.time);
    return roboto_->choose(position, level_, random_, budget);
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
