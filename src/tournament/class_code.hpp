#pragma once

// The six letters that a class types to join its tournament.

#include <cstddef>
#include <string>
#include <string_view>

#include "rules/random.hpp"

namespace ttt {

using ClassCode = std::string;

inline constexpr std::size_t class_code_length = 6;

/// There are no vowels, so a code is never a word. C, L, N, Q and V are left out too: from the back
/// of a classroom they look like G, I, M, O and U.
inline constexpr std::string_view class_code_letters = "BDFGHJKMPRSTWXZ";

/// One of about seven million. No letter stands twice in a row, and no rude abbreviation is in it.
ClassCode make_class_code(Random random);

/// `text` in capitals, or an empty string if it cannot be a code.
ClassCode normalise_class_code(std::string text);

}  // namespace ttt
