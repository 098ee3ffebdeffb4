#pragma once

// Both modules take one text and give one back. The page calls `reserve_request(size)`, writes
// UTF-8 at the address it gets, and calls `answer_request()`; the answer is `answer_size()` bytes
// at the address returned, and lasts until the next call.

#include <string>
#include <string_view>

namespace ttt {

/// Each module defines this.
std::string answer(std::string_view request);

}  // namespace ttt
