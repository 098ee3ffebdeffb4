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
  buffer().resize(size);
  return buffer().data();
}

[[clang::export_name("answer_request")]] const char* answer_request() {
  buffer() = ttt::answer(buffer());
  return buffer().data();
}

[[clang::export_name("answer_size")]] std::size_t answer_size() { return buffer().size(); }
}
