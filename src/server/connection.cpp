#include "server/connection.hpp"

#include <array>

#include <fmt/core.h>

#include "online/log.hpp"
#include "server/caller.hpp"
#include "server/status_routes.hpp"

namespace ttt {
namespace {

/// Room for the cookies that other programs on localhost leave behind.
constexpr std::uint32_t max_header_bytes = 32'768;

class Connection {
 public:
  Connection(tcp::socket socket, Services& services)
      : stream_(std::move(socket)),
        services_(services),
        options_(services.options),
        peer_(stream_.socket().remote_endpoint().address()) {}

  awaitable<void> converse() {
    if (const std::optional<Reply> refused = admit()) {
      co_await send(*refused, /*is_head=*/false, /*stays_open=*/false);
      co_return co_await linger();
    }
    for (bool stays_open = true; stays_open;) {
      http::request_parser<http::empty_body> parser;
      parser.header_limit(max_header_bytes);
      error_code error;
      stream_.expires_after(options_.limits.idle);
      co_await http::async_read_header(stream_, buffer_, parser,
                                       asio::redirect_error(use_awaitable, error));
      if (error && (!parser.got_some() || !stream_.socket().is_open())) co_return;

      const HttpRequest& request = parser.get();
      // No route takes a body, so one is never read, and nothing after it can be.
      stays_open = !error && parser.is_done() && request.keep_alive() && request.version() == 11;
      std::optional<Reply> reply;
      if (error) {
        reply = refusal_of(error);
      } else {
        reply = co_await answer(request);
      }
      if (!reply) {
        buffer_.shrink_to_fit();
        co_return co_await services_.switchboard.attend(stream_.release_socket(), parser.release(),
                                                        address_);
      }
      co_await send(*reply, request.method() == http::verb::head, stays_open);
    }
    co_await linger();
  }

 private:
  std::optional<Reply> admit() {
    share_of_all_ = services_.connections.take();
    if (!share_of_all_) {
      return over_limit(HttpStatus::Unavailable, "--max-connections",
                        "This server has all the connections that it can take.");
    }
    // A proxy's connections carry many clients' requests, until one becomes a socket.
    return options_.is_behind_proxy ? std::nullopt : admit_from(peer_.to_string());
  }

  std::optional<Reply> admit_from(std::string_view address) {
    address_ = network_of(address);
    share_of_address_ = services_.connections_by_address.take(address_);
    if (share_of_address_) return std::nullopt;
    return over_limit(HttpStatus::TooManyRequests, "--max-per-address",
                      fmt::format("One address may have at most {} connections.",
                                  options_.limits.connections_per_address));
  }

  Reply over_limit(HttpStatus status, std::string_view option, std::string_view message) {
    ++services_.metrics.connections_refused;
    log_sparingly(fmt::format("Refused a connection: over {}", option));
    return refusal(status, message);
  }

  /// Nothing if the connection is to become a WebSocket.
  awaitable<std::optional<Reply>> answer(const HttpRequest& request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      co_return refusal(HttpStatus::MethodNotAllowed, "Only GET and HEAD are allowed here.");
    }
    const std::string name = name_in_site(request.target()).value_or("");
    if (name == "api/v1/socket") co_return refusal_of_socket(request);
    std::optional<Reply> reply = status_reply(name, services_.metrics, addresses_for(request));
    if (!reply) reply = co_await services_.site.answer(request);
    co_return reply;
  }

  std::optional<Reply> refusal_of_socket(const HttpRequest& request) {
    if (!beast::websocket::is_upgrade(request)) {
      return refusal(
          HttpStatus::UpgradeRequired,
          "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.");
    }
    const CallerHeaders headers{request[http::field::origin], request[http::field::host],
                                request["X-Forwarded-Host"]};
    if (!is_welcome_origin(headers, options_.origins)) {
      log_sparingly(
          "Refused a socket from another site: if it is yours, pass on Host or use --origin");
      return refusal(HttpStatus::Forbidden, "Pages of other sites may not open this socket.");
    }
    if (!options_.is_behind_proxy) return std::nullopt;
    // A proxy may add a header of its own instead of adding to the client's.
    const auto [first, end] = request.equal_range("X-Forwarded-For");
    return admit_from(first == end ? "" : forwarded_address(std::prev(end)->value()));
  }

  /// A page opened at `localhost` needs another address for its invitations. Nobody else is told
  /// the addresses of this computer, not even by way of a proxy on it.
  std::vector<std::string> addresses_for(const HttpRequest& request) const {
    const bool is_local = network_of(peer_.to_string()).starts_with("127.") || peer_.is_loopback();
    const bool is_proxied = options_.is_behind_proxy || request.count("X-Forwarded-For") > 0;
    return is_local && !is_proxied ? services_.addresses.for_other_devices
                                   : std::vector<std::string>();
  }

  static Reply refusal_of(const error_code& error) {
    if (error == http::error::header_limit) {
      return refusal(HttpStatus::HeadersTooLarge,
                     fmt::format("Headers may take at most {} bytes.", max_header_bytes));
    }
    return refusal(HttpStatus::BadRequest, fmt::format("Bad request: {}.", error.message()));
  }

  awaitable<void> send(const Reply& reply, bool is_head, bool stays_open) {
    const Counted counted(services_.replies_under_way);
    http::response<http::span_body<const char>> response;
    response.result(static_cast<unsigned>(reply.status));
    for (const auto& [name, value] : reply.headers) response.set(name, value);
    response.keep_alive(stays_open);
    if (reply.body) {
      const std::string& bytes = reply.body->bytes;
      response.content_length(bytes.size());
      if (!is_head) response.body() = {bytes.data(), bytes.size()};
    }
    // Part by part, so that a slow link is no reason to give up while it moves.
    http::response_serializer<http::span_body<const char>> parts(response);
    while (!parts.is_done()) {
      stream_.expires_after(options_.limits.idle);
      co_await http::async_write_some(stream_, parts, use_awaitable);
    }
  }

  /// Closing with input unread would reset the connection, and could lose the reply on its way.
  awaitable<void> linger() {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(std::chrono::seconds(2));
    std::array<char, 4096> unread{};
    for (error_code error; !error;) {
      co_await stream_.async_read_some(asio::buffer(unread),
                                       asio::redirect_error(use_awaitable, error));
    }
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  Services& services_;
  const ServerOptions& options_;
  asio::ip::address peer_;
  /// The one that limits count by.
  std::string address_;
  Quota::Share share_of_all_;
  Quota::Share share_of_address_;
};

}  // namespace

awaitable<void> attend(tcp::socket socket, Services& services) {
  const Counted counted(services.metrics.connections);
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), services);
  co_await connection.converse();
}

}  // namespace ttt
