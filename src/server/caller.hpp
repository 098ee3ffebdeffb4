#pragma once

// Who is asking: from which page, and from which address.

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// The headers of a request that say so. Missing ones are empty.
struct CallerHeaders {
  std::string_view origin;
  std::string_view host;
  std::string_view forwarded_host;
};

/// Whether a socket may be opened: by a page of this site or of an `allowed` origin, or by a
/// program that is no browser and sends no Origin. A page can set none of these headers.
bool is_welcome_origin(const CallerHeaders& headers, const std::vector<std::string>& allowed);

/// `scheme://host[:port]` in lower case and without a default port, from any http or https URL.
/// Empty for anything else.
std::string origin_of(std::string_view url);

/// The last entry of X-Forwarded-For, without a port. The proxy added that one; the client may
/// have made up the others.
std::string_view forwarded_address(std::string_view forwarded_for);

/// What limits are counted by: an IPv4 address, or the /64 network of an IPv6 one, because one
/// subscriber has the whole of that. Empty if `address` is neither.
std::string network_of(std::string_view address);

}  // namespace ttt
