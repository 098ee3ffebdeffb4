#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "online/messages.hpp"
#include "server/net.hpp"

namespace ttt {

/// One WebSocket. Sending never waits: a client that falls behind or falls silent is dropped.
class RoomSocket : public std::enable_shared_from_this<RoomSocket> {
 public:
  /// `on_ping` is called for each ping from the client, but only during `next_message`.
  RoomSocket(tcp::socket socket, Millis idle_limit, std::function<void()> on_ping);

  /// Throws if the handshake fails.
  awaitable<void> accept(HttpRequest upgrade);
  /// Nothing once the socket has closed, for whatever reason.
  awaitable<std::optional<std::string>> next_message();

  void send(std::shared_ptr<const std::string> text);
  /// Closes once the queued messages are written. Later messages, in or out, are dropped.
  void close(CloseCode code);

  bool is_closing() const { return close_code_.has_value(); }
  bool was_too_slow() const { return was_too_slow_; }

 private:
  void write_next();
  void drop();

  /// Without compression, which would cost far more memory than the rest of a socket.
  beast::websocket::stream<tcp::socket, /*deflateSupported=*/false> stream_;
  std::function<void()> on_ping_;
  /// The first is being written.
  std::deque<std::shared_ptr<const std::string>> unsent_;
  std::size_t unsent_bytes_ = 0;
  std::optional<CloseCode> close_code_;
  asio::steady_timer close_deadline_;
  bool was_too_slow_ = false;
};

}  // namespace ttt
