#include "server/connection.hpp"

#include <array>

#include <fmt/format.h>

#include "online/log.hpp"
#include "server/client_address.hpp"
#include "server/origin.hpp"
#include "server/status_routes.hpp"

namespace ttt {
namespace {

/// Large enough for the cookies that other programs on localhost have set.
constexpr std::uint32_t max_header_bytes = 32'768;

class Connection {
 public:
  Connection(tcp::socket socket, ServerState& server)
      : stream_(std::move(socket)),
        server_(server),
        options_(server.options),
        peer_(stream_.socket().remote_endpoint().address()) {}

  awaitable<void> run() {
    if (const std::optional<Response> refused = admit()) {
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
      // No route reads a body, so a request that has one is the last on its connection.
      stays_open = !error && parser.is_done() && request.keep_alive() && request.version() == 11;
      std::optional<Response> response;
      if (error) {
        response = parse_error_response(error);
      } else {
        response = co_await respond(request);
      }
      if (!response) {
        buffer_.shrink_to_fit();
        co_return co_await server_.socket_hub.serve_socket(stream_.release_socket(),
                                                           parser.release(), address_);
      }
      co_await send(*response, request.method() == http::verb::head, stays_open);
    }
    co_await linger();
  }

 private:
  std::optional<Response> admit() {
    server_permit_ = server_.connections.take();
    if (!server_permit_) {
      return over_limit(HttpStatus::Unavailable, server_.connection_limit.name,
                        "This server has all the connections that it can take.");
    }
    // A proxy's connection carries requests from many clients, so it counts against an address only
    // once it becomes a WebSocket.
    return options_.proxies > 0 ? std::nullopt : admit_from(peer_.to_string());
  }

  std::optional<Response> admit_from(std::string_view address) {
    address_ = network_of(address);
    address_permit_ = server_.connections_by_address.take(address_);
    if (address_permit_) return std::nullopt;
    return over_limit(HttpStatus::TooManyRequests, "--max-per-address",
                      fmt::format("One address may have at most {} connections.",
                                  options_.limits.connections_per_address));
  }

  Response over_limit(HttpStatus status, std::string_view limit, std::string_view message) {
    ++server_.metrics.connections_refused;
    log_throttled(fmt::format("Refused a connection: over {}", limit));
    return error_response(status, message);
  }

  /// Nothing if the connection is to become a WebSocket.
  awaitable<std::optional<Response>> respond(const HttpRequest& request) {
    const std::string name = name_in_site(request.target()).value_or("");
    // HAProxy checks a server's health with OPTIONS.
    const bool is_health_check = name == "healthz" && request.method() == http::verb::options;
    if (request.method() != http::verb::get && request.method() != http::verb::head &&
        !is_health_check) {
      co_return error_response(HttpStatus::MethodNotAllowed, "Only GET and HEAD are allowed here.");
    }
    if (name == "api/v1/socket") co_return check_upgrade(request);
    std::optional<Response> response =
        status_response(name, server_.metrics, addresses_for(request));
    if (!response) response = co_await server_.site.respond(request);
    co_return response;
  }

  std::optional<Response> check_upgrade(const HttpRequest& request) {
    if (!beast::websocket::is_upgrade(request)) {
      return error_response(
          HttpStatus::UpgradeRequired,
          "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.");
    }
    const OriginHeaders headers{request[http::field::origin], request[http::field::host],
                                request["X-Forwarded-Host"]};
    if (!is_allowed_origin(headers, options_.origins)) {
      log_throttled(
          "Refused a socket from another site: if it is yours, pass on Host or use --origin");
      return error_response(HttpStatus::Forbidden,
                            "Pages of other sites may not open this socket.");
    }
    if (options_.proxies == 0) return std::nullopt;
    // A proxy may add a header of its own instead of appending to the one that it received.
    std::string forwarded_for;
    for (auto [header, end] = request.equal_range("X-Forwarded-For"); header != end; ++header)
      forwarded_for.append(header->value()).append(",");
    const std::string_view client = forwarded_address(forwarded_for, options_.proxies);
    if (network_of(client).empty())
      log_throttled("A proxy named no address in X-Forwarded-For: such clients share one limit");
    return admit_from(client);
  }

  /// A page opened at `localhost` needs another address for its invitations. This computer's
  /// addresses are given only to its own browser, and never through a proxy.
  std::vector<std::string> addresses_for(const HttpRequest& request) const {
    const bool is_local = network_of(peer_.to_string()).starts_with("127.") || peer_.is_loopback();
    const bool is_proxied = options_.proxies > 0 || request.count("X-Forwarded-For") > 0;
    return is_local && !is_proxied ? server_.addresses.for_other_devices
                                   : std::vector<std::string>();
  }

  static Response parse_error_response(const error_code& error) {
    if (error == http::error::header_limit) {
      return error_response(HttpStatus::HeadersTooLarge,
                            fmt::format("Headers may take at most {} bytes.", max_header_bytes));
    }
    return error_response(HttpStatus::BadRequest, fmt::format("Bad request: {}.", error.message()));
  }

  awaitable<void> send(const Response& response, bool is_head, bool stays_open) {
    const ScopedCount counted(server_.responses_in_flight);
    http::response<http::span_body<const char>> message;
    message.result(static_cast<unsigned>(response.status));
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(stays_open);
    if (response.body) {
      const std::string& bytes = response.body->bytes;
      message.content_length(bytes.size());
      if (!is_head) message.body() = {bytes.data(), bytes.size()};
    }
    // The timeout restarts for each part, so a slow link is kept as long as it makes progress.
    http::response_serializer<http::span_body<const char>> serializer(message);
    while (!serializer.is_done()) {
      stream_.expires_after(options_.limits.idle);
      co_await http::async_write_some(stream_, serializer, use_awaitable);
    }
  }

  /// Closing with input unread would reset the connection, and could lose the response on its way.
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
  ServerState& server_;
  const ServerOptions& options_;
  asio::ip::address peer_;
  /// The client's address, as the per-address limits count it.
  std::string address_;
  Quota::Permit server_permit_;
  Quota::Permit address_permit_;
};

}  // namespace

awaitable<void> serve_connection(tcp::socket socket, ServerState& server) {
  const ScopedCount counted(server.metrics.connections);
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), server);
  co_await connection.run();
}

}  // namespace ttt
