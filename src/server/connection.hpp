#pragma once

#include "online/quota.hpp"
#include "server/site_route.hpp"
#include "server/socket_hub.hpp"

namespace ttt {

struct ConnectionLimit {
  int count;
  /// What sets it, for the log.
  std::string name;
};

/// What all connections share. It must outlive them, and therefore the io_context that owns them.
struct ServerState {
  ServerState(const ServerOptions& given, ConnectionLimit limit, asio::io_context& context)
      : options(given),
        connection_limit(std::move(limit)),
        site(given.site),
        socket_hub(given, metrics, context) {}

  const ServerOptions& options;
  ConnectionLimit connection_limit;
  Addresses addresses;
  Metrics metrics;
  Quota connections{connection_limit.count};
  Quota connections_by_address{options.limits.connections_per_address};
  /// A graceful stop waits for these.
  Counter responses_in_flight{};
  SiteRoute site;
  SocketHub socket_hub;
};

/// Serves one client, from its first request to the close. Throws if the client disconnects or is
/// too slow.
awaitable<void> serve_connection(tcp::socket socket, ServerState& server);

}  // namespace ttt
