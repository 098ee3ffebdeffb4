#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ttt {

/// Where a browser finds a server, as URLs.
struct Addresses {
  std::string on_this_computer;
  /// Filled only for a server that listens on every network.
  std::vector<std::string> for_other_devices;
};

/// `ip` is the numeric address that the server listens on.
Addresses addresses_of(const std::string& ip, std::uint16_t port);

}  // namespace ttt
