#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "server/addresses.hpp"

namespace ttt {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// 0 picks a free port.
  std::uint16_t port = 8080;
  std::filesystem::path site;
  /// A client has this long to send a request, and as long to take each part of a reply.
  std::chrono::milliseconds idle_limit = std::chrono::seconds(30);
};

/// Serves the site over HTTP/1.1 until SIGINT or SIGTERM, and calls `on_listening` once clients
/// can connect. Every socket lives on the calling thread; files are read and compressed on
/// others. Throws Failure if it cannot listen.
void serve(const ServerOptions& options, const std::function<void(const Addresses&)>& on_listening);

}  // namespace ttt
