#pragma once

// Both modules take one text and give one back. The page calls `reserve_request(size)`, writes
// UTF-8 at the address it gets, and calls `answer_request()`; the answer is `answer_size()` bytes
// at the address returned, and lasts until the next call. For a request over the limit the first
// address is 0: the page then writes nothing, and the answer is a refusal.

#include <string>
#include <string_view>

namespace ttt {

/// Each module defines this.
std::string answer(std::string_view request);

}  // namespace ttt
