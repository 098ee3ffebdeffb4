#include "server/server.hpp"

// Boost 1.81 uses <utility> without including it, so it must come first.
#include <array>
#include <csignal>
#include <map>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include "host/failure.hpp"
#include "host/output.hpp"
#include "server/file_kind.hpp"
#include "server/reply.hpp"

namespace ttt {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using boost::system::error_code;
using Request = http::request<http::empty_body>;

/// Room for the cookies that other programs on localhost leave behind.
constexpr std::uint32_t max_header_bytes = 32'768;

/// Answers requests from the site's folder.
class SiteRoute {
 public:
  explicit SiteRoute(std::filesystem::path site) : site_(std::move(site)) {}

  awaitable<Reply> answer(const Request& request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      co_return refusal(Status::MethodNotAllowed, "Only GET and HEAD are allowed here.");
    }
    const std::optional<SiteFile> file = find_site_file(site_, request.target());
    if (!file) co_return refusal(Status::NotFound, "There is no such page.");

    const Encoding encoding = kind_of_file(file->name).is_compressible
                                  ? choose_encoding(request[http::field::accept_encoding])
                                  : Encoding::Identity;
    std::shared_ptr<const Content> content = cache_.find(*file, encoding);
    if (!content) {
      content = co_await asio::co_spawn(queue_of(*file), load(*file, encoding), use_awaitable);
    }
    if (!content) co_return refusal(Status::ServerError, "The server cannot read this file.");
    co_return file_reply(*file, std::move(content), request[http::field::if_none_match]);
  }

  /// Workers answer into the sockets' context, so they must finish before it goes.
  void finish_loading() { workers_.join(); }

 private:
  using Queue = asio::strand<asio::thread_pool::executor_type>;

  /// When a whole class asks for one file at once, one worker compresses it. The other requests
  /// wait in its queue, holding no thread, and then find it in the cache.
  Queue queue_of(const SiteFile& file) {
    return queues_.try_emplace(file.path, workers_.get_executor()).first->second;
  }

  awaitable<std::shared_ptr<const Content>> load(SiteFile file, Encoding encoding) {
    try {
      co_return cache_.load(file, encoding);
    } catch (const Failure& failure) {
      print_line(stderr, "Cannot serve {}: {}", file.name, failure.what());
      co_return nullptr;
    }
  }

  std::filesystem::path site_;
  ContentCache cache_;
  asio::thread_pool workers_{4};
  std::map<std::filesystem::path, Queue> queues_;
};

/// One client, from its first request to the close.
class Connection {
 public:
  Connection(tcp::socket socket, std::chrono::milliseconds idle_limit)
      : stream_(std::move(socket)), idle_limit_(idle_limit) {}

  /// Throws when the client is gone or too slow.
  awaitable<void> converse(SiteRoute& site) {
    for (bool stays_open = true; stays_open;) {
      http::request_parser<http::empty_body> parser;
      parser.header_limit(max_header_bytes);
      error_code error;
      stream_.expires_after(idle_limit_);
      co_await http::async_read_header(stream_, buffer_, parser,
                                       asio::redirect_error(use_awaitable, error));
      if (error && (!parser.got_some() || !stream_.socket().is_open())) co_return;

      const Request& request = parser.get();
      // No route takes a body, so one is never read, and nothing after it can be.
      stays_open = !error && parser.is_done() && request.keep_alive() && request.version() == 11;
      Reply reply;
      if (error) {
        reply = refusal_of(error);
      } else {
        reply = co_await site.answer(request);
      }
      co_await send(reply, request.method() == http::verb::head, stays_open);
    }
    co_await linger();
  }

 private:
  static Reply refusal_of(const error_code& error) {
    if (error == http::error::header_limit) {
      return refusal(Status::HeadersTooLarge,
                     fmt::format("Headers may take at most {} bytes.", max_header_bytes));
    }
    return refusal(Status::BadRequest, fmt::format("Bad request: {}.", error.message()));
  }

  awaitable<void> send(const Reply& reply, bool is_head, bool stays_open) {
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
      stream_.expires_after(idle_limit_);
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
  std::chrono::milliseconds idle_limit_;
};

awaitable<void> attend(tcp::socket socket, SiteRoute& site, std::chrono::milliseconds idle_limit) {
  socket.set_option(tcp::no_delay(true));
  Connection connection(std::move(socket), idle_limit);
  co_await connection.converse(site);
}

awaitable<void> accept_clients(tcp::acceptor& acceptor, SiteRoute& site,
                               std::chrono::milliseconds idle_limit) {
  asio::steady_timer pause(acceptor.get_executor());
  for (;;) {
    error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
    if (error) {
      // Most likely out of descriptors: wait for some to close, without spinning.
      pause.expires_after(std::chrono::milliseconds(100));
      co_await pause.async_wait(use_awaitable);
    } else {
      asio::co_spawn(acceptor.get_executor(), attend(std::move(socket), site, idle_limit),
                     asio::detached);
    }
  }
}

tcp::acceptor listen(asio::io_context& context, const ServerOptions& options) {
  try {
    const auto found = tcp::resolver(context).resolve(options.host, std::to_string(options.port));
    return {context, found.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw Failure(fmt::format(
          "port {} is in use: stop the program that has it, or choose another with --port",
          options.port));
    }
    throw Failure(fmt::format("cannot listen on {}, port {}: {}", options.host, options.port,
                              error.code().message()));
  }
}

/// A browser opens six connections, so the usual 1,024 descriptors would not serve a school.
void raise_descriptor_limit() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

void serve(const ServerOptions& options,
           const std::function<void(const Addresses&)>& on_listening) {
  raise_descriptor_limit();
  SiteRoute site(options.site);
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const error_code& /*error*/, int /*signal*/) { context.stop(); });
  asio::co_spawn(context, accept_clients(acceptor, site, options.idle_limit), asio::detached);

  const tcp::endpoint endpoint = acceptor.local_endpoint();
  on_listening(addresses_of(endpoint.address().to_string(), endpoint.port()));
  context.run();
  site.finish_loading();
}

}  // namespace ttt
