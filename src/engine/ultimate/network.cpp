#include "engine/ultimate/network.hpp"

namespace ttt::ultimate {

const Weights& trained_weights() {
  static constexpr Weights weights{{
#include "engine/ultimate/weights.inc"
  }};
  return weights;
}

}  // namespace ttt::ultimate
