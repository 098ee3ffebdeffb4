#include "server/room_socket.hpp"

#include "online/limits.hpp"
#include "protocol/client_messages.hpp"

namespace ttt {

namespace websocket = beast::websocket;

RoomSocket::RoomSocket(tcp::socket socket, Millis idle_limit, std::function<void()> on_ping)
    : stream_(std::move(socket)),
      on_ping_(std::move(on_ping)),
      close_deadline_(stream_.get_executor()) {
  stream_.set_option(websocket::stream_base::timeout{
      .handshake_timeout = idle_limit, .idle_timeout = idle_limit, .keep_alive_pings = true});
  stream_.set_option(websocket::stream_base::decorator(
      [](websocket::response_type& response) { response.set(http::field::server, "tictactoe"); }));
  stream_.read_message_max(max_message_bytes);
  stream_.auto_fragment(false);
  // By default the kernel would hold megabytes for a client that does not read.
  stream_.next_layer().set_option(asio::socket_base::send_buffer_size(65'536));
  stream_.control_callback([this](websocket::frame_type kind, beast::string_view /*payload*/) {
    if (kind == websocket::frame_type::ping && on_ping_) on_ping_();
  });
}

awaitable<void> RoomSocket::accept(HttpRequest upgrade) {
  co_await stream_.async_accept(upgrade, use_awaitable);
}

awaitable<std::optional<std::string>> RoomSocket::next_message() {
  for (;;) {
    std::string text;
    auto buffer = asio::dynamic_buffer(text);
    error_code error;
    co_await stream_.async_read(buffer, asio::redirect_error(use_awaitable, error));
    if (error) {
      was_too_slow_ = was_too_slow_ || error == beast::error::timeout;
      on_ping_ = nullptr;
      // If we are closing, our close frame may still be on its way, so the socket must stay open.
      if (!is_closing()) drop();
      co_return std::nullopt;
    }
    if (!is_closing()) co_return text;
  }
}

void RoomSocket::send(std::shared_ptr<const std::string> text) {
  if (is_closing()) return;
  unsent_bytes_ += text->size();
  if (unsent_bytes_ > max_unsent_bytes) {
    was_too_slow_ = true;
    drop();
    return;
  }
  unsent_.push_back(std::move(text));
  if (unsent_.size() == 1) write_next();
}

void RoomSocket::close(CloseCode code) {
  if (is_closing()) return;
  close_code_ = code;
  close_deadline_.expires_after(std::chrono::seconds(2));
  close_deadline_.async_wait([self = shared_from_this()](error_code cancelled) {
    if (!cancelled) self->drop();
  });
  if (unsent_.empty()) write_next();
}

void RoomSocket::write_next() {
  if (!unsent_.empty()) {
    stream_.async_write(asio::buffer(*unsent_.front()),
                        [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                          // The pending read fails too, and that ends the socket.
                          if (error) return;
                          self->unsent_bytes_ -= self->unsent_.front()->size();
                          self->unsent_.pop_front();
                          self->write_next();
                        });
  } else if (is_closing() && stream_.next_layer().is_open()) {
    stream_.async_close(static_cast<std::uint16_t>(*close_code_),
                        [self = shared_from_this()](error_code /*error*/) { self->drop(); });
  }
}

void RoomSocket::drop() {
  close_code_ = close_code_.value_or(CloseCode::GoingAway);
  close_deadline_.cancel();
  beast::close_socket(stream_.next_layer());
}

}  // namespace ttt
