#include "arena/contestant.hpp"
#include "engine/roboto.hpp"
#include "host/surroundings.hpp"

namespace ttt {
namespace {

class LevelContestant final : public Contestant {
 public:
  LevelContestant(Level level, const MoveLimits& limits) : level_(level), limits_(limits) {}

  std::optional<Forfeit> begin_game(Shape /*shape*/, Random random) override {
    roboto_.emplace();
    random_ = random;
    return std::nullopt;
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    Budget budget =
        limits_.nodes ? Budget::of_nodes(varied(*limits_.nodes)) : budget_of(limits_.time);
    return roboto_->choose(position, level_, random_, budget);
  }

  void end_game() override { roboto_.reset(); }

 private:
  /// Past the opening, Master's games differ only by where its search is cut off. A clock varies
  /// that by itself; a count of nodes must be varied, or a repeated opening would repeat its game.
  std::uint64_t varied(std::uint64_t nodes) {
    return nodes - nodes / 4 + random_.next() % (nodes / 4 * 2 + 1);
  }

  Level level_;
  MoveLimits limits_;
  std::optional<Roboto> roboto_;
  Random random_{0};
};

}  // namespace

std::unique_ptr<Contestant> level_contestant(Level level, const MoveLimits& limits) {
  return std::make_unique<LevelContestant>(level, limits);
}

}  // namespace ttt
