#include "server/header_list.hpp"

#include <algorithm>

#include <boost/url/grammar/ci_string.hpp>

namespace ttt {

std::vector<std::string_view> split_list(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    const std::size_t first = part.find_first_not_of(" \t");
    if (first == std::string_view::npos) continue;
    parts.push_back(part.substr(first, part.find_last_not_of(" \t") - first + 1));
  }
  return parts;
}

bool equals_ignoring_case(std::string_view a, std::string_view b) {
  return boost::urls::grammar::ci_is_equal(a, b);
}

}  // namespace ttt
