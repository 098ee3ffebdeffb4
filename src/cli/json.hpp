#pragma once

// JSON that only the command line prints. What the page gets too is in protocol/answers.hpp.

#include <string>

#include <nlohmann/json.hpp>

namespace ttt {

/// Keeps its fields in the order written, for people who read the output.
using Json = nlohmann::ordered_json;

/// Text from outside, such as a file's name, need not be UTF-8, and must not stop the answer.
inline std::string to_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ttt
