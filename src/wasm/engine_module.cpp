#include "protocol/question_handler.hpp"
#include "wasm/abi.hpp"

/// The page's `performance.now()`.
extern "C" [[clang::import_module("host"), clang::import_name("now")]] double host_now();

namespace ttt {

std::string answer(std::string_view request) {
  static QuestionHandler handler([] { return Millis(static_cast<Millis::rep>(host_now())); });
  return handler.answer(request);
}

}  // namespace ttt
