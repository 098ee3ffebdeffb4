#include "rules/variants/vanishing.hpp"

#include "rules/variants/variant_rules.hpp"

namespace ttt {
namespace {

class VanishingRules final : public VariantRules {
 public:
  std::string_view name() const override { return "vanishing"; }

  std::optional<MoveError> check(const Position& /*position*/, Move move) const override {
    if (move == pass) return MoveError::NoPass;
    return std::nullopt;
  }

  std::optional<Cell> cell_to_vanish(const Position& position, Mark mark) const override {
    const std::vector<Move>& moves = position.moves();
    const int age = 2 * vanishing_marks_kept - (mark == position.to_move() ? 0 : 1);
    return std::ssize(moves) < age ? std::nullopt : moves[moves.size() - age];
  }

  bool is_drawn_early(const Position& position) const override {
    return std::ssize(position.moves()) >= vanishing_move_limit;
  }
};

}  // namespace

const VariantRules& vanishing_rules() {
  static constexpr VanishingRules rules;
  return rules;
}

}  // namespace ttt
