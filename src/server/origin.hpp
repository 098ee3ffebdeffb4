#pragma once

// Which pages may open a WebSocket.

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// The request headers that the check reads. Missing ones are empty.
struct OriginHeaders {
  std::string_view origin;
  std::string_view host;
  std::string_view forwarded_host;
};

/// Whether a socket may be opened: by a page of this site or of an `allowed` origin, or by a
/// program that is no browser and sends no Origin. A page can set none of these headers.
bool is_allowed_origin(const OriginHeaders& headers, const std::vector<std::string>& allowed);

/// `scheme://host[:port]` in lower case and without a default port, from any http or https URL.
/// Empty for anything else.
std::string origin_of(std::string_view url);

}  // namespace ttt
