#include "rules/rules.hpp"

#include "rules/variants/variant_rules.hpp"

namespace ttt {

std::string_view to_string(Variant variant) { return variant_rules(variant).name(); }

Rules::Rules(Variant variant) : variant_(variant), shape_(variant_rules(variant).shape()) {}

}  // namespace ttt
