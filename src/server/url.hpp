#pragma once

// URLs as clients really send them, read with Boost.URL.

#include <optional>
#include <string>
#include <string_view>

namespace ttt {

/// The parts of a URL that the server uses, still percent-encoded.
struct UrlParts {
  /// `http://` or `https://`. Empty, as is the authority, if the text starts with neither.
  std::string_view scheme;
  /// The host and any port.
  std::string_view authority;
  /// `/` if a URL with a scheme has none.
  std::string_view path;
};

/// Splits a whole URL or a request target, and drops its query and fragment.
UrlParts split_url(std::string_view text);

/// Nothing if a `%` is not followed by two hexadecimal digits.
std::optional<std::string> percent_decode(std::string_view text);

}  // namespace ttt
