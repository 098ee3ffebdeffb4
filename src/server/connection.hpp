#pragma once

#include "online/rations.hpp"
#include "server/site_route.hpp"
#include "server/switchboard.hpp"

namespace ttt {

/// What all connections share. It must outlive them, and so the context that holds them.
struct Services {
  Services(const ServerOptions& given, asio::io_context& context)
      : options(given), site(given.site), switchboard(given, metrics, context) {}

  const ServerOptions& options;
  Addresses addresses;
  Metrics metrics;
  Quota connections{options.limits.connections};
  Quota connections_by_address{options.limits.connections_per_address};
  /// Those that a graceful stop waits for.
  Count replies_under_way{};
  SiteRoute site;
  Switchboard switchboard;
};

/// Serves one client, from its first request to the close. Throws when it is gone or too slow.
awaitable<void> attend(tcp::socket socket, Services& services);

}  // namespace ttt
