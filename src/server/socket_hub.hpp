#pragma once

#include <string>
#include <unordered_map>

#include "online/session.hpp"
#include "online/store_worker.hpp"
#include "server/net.hpp"
#include "server/server.hpp"

namespace ttt {

class RoomSocket;

/// Owns the StoreWorker, sends it the WebSockets' jobs and delivers its messages. Use it only on
/// the sockets' thread.
class SocketHub {
 public:
  /// Opens the database, or throws Failure.
  SocketHub(const ServerOptions& options, Metrics& metrics, asio::io_context& context);

  /// Accepts the upgrade, and runs until the socket has closed.
  awaitable<void> serve_socket(tcp::socket socket, HttpRequest upgrade, std::string address);

  /// Answers the commands already received, and then closes every socket.
  void close();

 private:
  void deliver(OutgoingMessage outgoing);
  void perform(Session::Action action);

  Millis idle_limit_;
  Metrics& metrics_;
  asio::io_context& context_;
  AddressLimiters limiters_;
  /// Each is owned by its `serve_socket` coroutine, which the io_context destroys.
  std::unordered_map<ClientId, RoomSocket*> sockets_;
  std::uint64_t last_client_id_ = 0;
  bool is_closed_ = false;
  StoreWorker worker_;
};

}  // namespace ttt
