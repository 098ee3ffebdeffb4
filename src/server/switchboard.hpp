#pragma once

#include <string>
#include <unordered_map>

#include "online/conversation.hpp"
#include "online/keeper.hpp"
#include "online/rations.hpp"
#include "server/net.hpp"
#include "server/server.hpp"

namespace ttt {

class RoomSocket;

/// Joins the WebSockets to the keeper. It lives on the sockets' thread.
class Switchboard {
 public:
  /// Opens the database, or throws Failure.
  Switchboard(const ServerOptions& options, Metrics& metrics, asio::io_context& context);

  /// Accepts the upgrade, and runs until the socket has closed.
  awaitable<void> attend(tcp::socket socket, HttpRequest upgrade, std::string address);

  /// Answers what has been heard, and then closes every socket.
  void close();

 private:
  void deliver(Letter letter);
  void respond(Conversation::Response response);

  Millis idle_limit_;
  Metrics& metrics_;
  asio::io_context& context_;
  Rations new_rooms_;
  /// Each belongs to its `attend`, and so goes with the context.
  std::unordered_map<ClientId, RoomSocket*> sockets_;
  std::uint64_t clients_so_far_ = 0;
  bool is_closed_ = false;
  Keeper keeper_;
};

}  // namespace ttt
