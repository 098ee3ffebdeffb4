// Reverse: on 3x3, whoever makes three in a row loses. A pass is legal here only so that the
// notation can write a position that was set up; a match never plays one.

#include "rules/variants/variant_rules.hpp"

namespace ttt {
namespace {

class ReverseRules final : public VariantRules {
 public:
  std::string_view name() const override { return "reverse"; }

  std::optional<Ending> ending(const Position& position) const override {
    std::optional<Ending> ending = VariantRules::ending(position);
    if (ending && ending->winner) ending->winner = other(*ending->winner);
    return ending;
  }
};

}  // namespace

const VariantRules& reverse_rules() {
  static constexpr ReverseRules rules;
  return rules;
}

}  // namespace ttt
