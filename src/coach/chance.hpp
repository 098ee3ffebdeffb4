#pragma once

#include "engine/search/score.hpp"
#include "engine/value.hpp"
#include "rules/rules.hpp"

namespace ttt::coach {

/// A side's expected score, where a win counts 1 and a draw a half.
struct Chance {
  int thousandths = 500;

  /// `value` is proved.
  static Chance of(Value value) { return {500 * static_cast<int>(value)}; }
  /// From an engine's score. It stays between 1% and 99%: only a proof is certain.
  static Chance of(search::Score score, Rules rules);

  Chance for_other_side() const { return {1000 - thousandths}; }

  friend auto operator<=>(Chance, Chance) = default;
};

}  // namespace ttt::coach
