#include "engine/search/weights.hpp"

namespace ttt::search {

const Weights tuned_weights{
#include "engine/search/tuned_weights.inc"
};

Terms terms_of(PatternCode code) {
  constexpr int first_pair = pattern_count;
  constexpr int first_threat = first_pair + pair_count(pattern_count);

  Terms terms{};
  int count = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const auto pattern = static_cast<int>(pattern_along(code, direction));
    terms[count++] = pattern;
    for (int earlier = 0; earlier < direction; ++earlier) {
      terms[count++] =
          first_pair + pair_index(pattern, static_cast<int>(pattern_along(code, earlier)));
    }
  }
  terms[count] = first_threat + static_cast<int>(threat_of(code));
  return terms;
}

bool counts_in_eval(PatternCode code) {
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(code, direction) >= Pattern::Two) return true;
  }
  return false;
}

}  // namespace ttt::search
