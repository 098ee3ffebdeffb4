#pragma once

#include <cstdint>
#include <string>

namespace ttt {

/// As `std::to_string`, whose tables and unrolled loops would add 0.6 KB to the page's first load.
std::string decimal(std::int64_t number);

}  // namespace ttt
