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

  std::optional<Cell> cell_to_vanish(const Position& position) const override {
    const std::vector<Move>& moves = position.moves();
    constexpr int lifetime = 2 * vanishing_marks_kept;
    return std::ssize(moves) < lifetime ? std::nullopt : moves[moves.size() - lifetime];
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
