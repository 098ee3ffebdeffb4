#pragma once

// Which address a client's connections and new rooms count against.

#include <string>
#include <string_view>

namespace ttt {

/// The client's entry in X-Forwarded-For, without a port. Each of the `proxies` has added one entry
/// at the end, and the client may have forged any before those. With too few, it is the first.
std::string_view forwarded_address(std::string_view forwarded_for, int proxies = 1);

/// The key for per-address limits: an IPv4 address, or the /64 network of an IPv6 one, because one
/// subscriber has that whole network. Empty if `address` is neither.
std::string network_of(std::string_view address);

}  // namespace ttt
