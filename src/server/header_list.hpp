#pragma once

#include <string_view>
#include <vector>

namespace ttt {

/// The parts of `text` between separators, without the blanks around them or the empty ones.
std::vector<std::string_view> split_list(std::string_view text, char separator);

/// Only ASCII letters have a case here.
bool equals_ignoring_case(std::string_view a, std::string_view b);

}  // namespace ttt
