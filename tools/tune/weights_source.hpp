#pragma once

#include <string>

#include "engine/search/weights.hpp"

namespace ttt::tune {

/// The text of src/engine/search/tuned_weights.inc. Each line of `origin` becomes a comment.
std::string weights_source(const search::Weights& weights, const std::string& origin);

}  // namespace ttt::tune
