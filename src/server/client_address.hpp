#pragma once

// Which address a client's connections and new rooms count against.

#include <string>
#include <string_view>

namespace ttt {

/// The last entry of X-Forwarded-For, without a port. The proxy added that one; the client may
/// have forged the others.
std::string_view forwarded_address(std::string_view forwarded_for);

/// The key for per-address limits: an IPv4 address, or the /64 network of an IPv6 one, because one
/// subscriber has that whole network. Empty if `address` is neither.
std::string network_of(std::string_view address);

}  // namespace ttt
