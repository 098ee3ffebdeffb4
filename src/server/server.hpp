#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "online/limits.hpp"
#include "server/addresses.hpp"

namespace ttt {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// 0 picks a free port.
  std::uint16_t port = 8080;
  std::filesystem::path site;
  /// A SQLite file or a PostgreSQL URL.
  std::string database;
  /// Other sites whose pages may open a socket, as `origin_of` writes them.
  std::vector<std::string> origins;
  /// How many proxies every connection comes through. Each adds an entry to X-Forwarded-For.
  int proxies = 0;
  Limits limits;
};

/// Serves the site and its rooms until SIGINT, SIGTERM or SIGHUP, and calls `on_listening` once
/// clients can connect. Every socket lives on the calling thread; files and the database are dealt
/// with on others. Throws Failure if it cannot listen or cannot open the database.
void serve(const ServerOptions& options, const std::function<void(const Addresses&)>& on_listening);

}  // namespace ttt
