#include "protocol/json_reader.hpp"
#include "protocol/question_handler.hpp"
#include "wasm/abi.hpp"

/// The page's `performance.now()`.
extern "C" [[clang::import_module("host"), clang::import_name("now")]] double host_now();

namespace ttt {

std::size_t max_request_bytes() { return max_json_bytes; }

std::string answer(std::string_view request) {
  static QuestionHandler handler([] { return Millis(static_cast<Millis::rep>(host_now())); });
  return handler.answer(request);
}

}  // namespace ttt
