#pragma once

#include <string_view>
#include <vector>

namespace ttt {

/// The parts of `text` between separators, without the blanks around them or the empty ones.
std::vector<std::string_view> split_list(std::string_view text, char separator);

/// Compares ASCII in either case. `lower` is given in lower case.
bool is_word(std::string_view text, std::string_view lower);

}  // namespace ttt
