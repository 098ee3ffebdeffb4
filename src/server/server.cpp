#include "server/server.hpp"

#include <csignal>
#include <optional>

#include <fmt/format.h>
#include <sys/resource.h>

#include "host/signals.hpp"
#include "host/system_failure.hpp"
#include "online/log.hpp"
#include "server/connection.hpp"

namespace ttt {
namespace {

awaitable<void> wait_for(Millis time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(use_awaitable);
}

awaitable<void> accept_clients(tcp::acceptor& acceptor, ServerState& server) {
  while (acceptor.is_open()) {
    error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
    if (error) {
      if (acceptor.is_open())
        log_throttled("Cannot accept a connection: " + system_cause(error.value()));
      // Most likely out of descriptors: wait for some to close, without spinning.
      co_await wait_for(Millis(100));
    } else {
      asio::co_spawn(acceptor.get_executor(), serve_connection(std::move(socket), server),
                     asio::detached);
    }
  }
}

/// Waits for a signal, and then stops gracefully: pending commands are answered, sockets are told
/// to reconnect, and responses get two seconds to finish.
awaitable<void> stop_gracefully(asio::signal_set& signals, tcp::acceptor& acceptor,
                                ServerState& server) {
  co_await signals.async_wait(use_awaitable);
  // A second SIGINT or SIGTERM ends the process at once, which is as safe as any crash. A second
  // SIGHUP must not: when a terminal closes, both the shell and the system send one.
  signals.remove(SIGINT);
  signals.remove(SIGTERM);
  sigset_t hang_up;
  sigemptyset(&hang_up);
  sigaddset(&hang_up, SIGHUP);
  ::pthread_sigmask(SIG_BLOCK, &hang_up, nullptr);
  acceptor.close();
  server.socket_hub.close();
  constexpr Millis step{10};
  for (Millis waited{}; waited < std::chrono::seconds(2); waited += step) {
    if (server.metrics.sockets == 0 && server.responses_in_flight == 0) break;
    co_await wait_for(step);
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
    if (error.code() == asio::error::access_denied) {
      throw Failure(
          fmt::format("port {} needs privileges: choose one above 1023 with --port", options.port));
    }
    if (error.code() == boost::system::errc::address_not_available) {
      throw Failure(
          fmt::format("cannot listen on {}: it is not an address of this computer, and --host "
                      "0.0.0.0 means all that are",
                      options.host));
    }
    throw Failure(fmt::format("cannot listen on {}, port {}: {}", options.host, options.port,
                              error.code().message()));
  }
}

/// Raises the limit on open files as far as it goes, and returns how many of the `wanted`
/// connections fit. Some descriptors are reserved for the database, the site's files and sending
/// refusals.
ConnectionLimit raise_file_limit(int wanted) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  const rlim_t spare = std::min<rlim_t>(limit.rlim_cur / 2, 256);
  const rlim_t room = limit.rlim_cur - spare;
  if (std::cmp_less_equal(wanted, room)) return {wanted, "--max-connections"};
  return {static_cast<int>(room),
          fmt::format("the {} that the limit on open files leaves room for (`ulimit -n` is {})",
                      room, limit.rlim_cur)};
}

}  // namespace

void serve(const ServerOptions& options,
           const std::function<void(const Addresses&)>& on_listening) {
  const ConnectionLimit connection_limit = raise_file_limit(options.limits.connections);
  // A full disk or a closed log is an error to report, not a reason to die.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);

  // Declared before the context, whose connections use it until they are destroyed.
  std::optional<ServerState> server;
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  if (!is_ignored(SIGHUP)) signals.add(SIGHUP);
  server.emplace(options, connection_limit, context);

  const tcp::endpoint endpoint = acceptor.local_endpoint();
  server->addresses = addresses_of(endpoint.address().to_string(), endpoint.port());
  on_listening(server->addresses);

  asio::co_spawn(context, accept_clients(acceptor, *server), asio::detached);
  asio::co_spawn(context, stop_gracefully(signals, acceptor, *server),
                 [&](const std::exception_ptr& /*error*/) { context.stop(); });
  context.run();
  server->site.finish_loading();
}

}  // namespace ttt
