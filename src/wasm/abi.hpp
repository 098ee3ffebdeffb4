#pragma once

// Each module takes a JSON request and returns a JSON answer. The page calls
// `reserve_request(size)`, writes UTF-8 at the address it gets, and calls `answer_request()`. The
// answer is `answer_size()` bytes at the address returned, and is valid until the next call. For a
// request over the size limit the first address is 0: the page then writes nothing, and the answer
// is a RequestError.

#include <cstddef>
#include <string>
#include <string_view>

namespace ttt {

// Each module defines these.
std::size_t max_request_bytes();
std::string answer(std::string_view request);

}  // namespace ttt
