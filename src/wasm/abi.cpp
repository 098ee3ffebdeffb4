#include "wasm/abi.hpp"

#include <cstddef>

namespace {

/// The request, and then its answer.
std::string& buffer() {
  static std::string text;
  return text;
}

}  // namespace

extern "C" {

[[clang::export_name("reserve_request")]] char* reserve_request(std::size_t size) {
  const bool fits = size <= ttt::max_request_bytes();
  buffer().resize(fits ? size : 0);
  return fits ? buffer().data() : nullptr;
}

[[clang::export_name("answer_request")]] const char* answer_request() {
  buffer() = ttt::answer(buffer());
  return buffer().data();
}

[[clang::export_name("answer_size")]] std::size_t answer_size() { return buffer().size(); }
}
