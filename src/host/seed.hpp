#pragma once

#include <cstdint>
#include <random>

namespace ttt {

/// A seed from the operating system. It has only 32 bits, so that a printed seed is short to type
/// and stays exact in any JSON reader.
inline std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace ttt
