#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ttt {

enum class Encoding : std::uint8_t { Identity, Gzip, Brotli };

/// The name in Content-Encoding.
std::string_view to_string(Encoding encoding);

/// The encoding that an Accept-Encoding header weighs highest; among equals, the smallest.
Encoding choose_encoding(std::string_view accept_encoding);

/// Compresses at a high quality, which can take a second or two.
std::string encode(std::string bytes, Encoding encoding);

}  // namespace ttt
