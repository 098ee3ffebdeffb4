#pragma once

#include <filesystem>
#include <map>
#include <thread>
#include <vector>

#include "server/net.hpp"
#include "server/response.hpp"

namespace ttt {

/// Answers requests from the site's folder. Files are read and compressed on other threads.
class SiteRoute {
 public:
  explicit SiteRoute(std::filesystem::path site);
  SiteRoute(const SiteRoute&) = delete;
  SiteRoute& operator=(const SiteRoute&) = delete;
  ~SiteRoute() { finish_loading(); }

  awaitable<Response> respond(const HttpRequest& request);

  /// Workers post their results to the sockets' io_context, so call this before destroying that.
  void finish_loading();

 private:
  using Queue = asio::strand<asio::io_context::executor_type>;

  Queue queue_of(const SiteFile& file);
  awaitable<std::shared_ptr<const Content>> load(SiteFile file, Encoding encoding);

  std::filesystem::path site_;
  ContentCache cache_;
  /// Not an asio::thread_pool, whose constructor hangs if it can start only some of its threads.
  asio::io_context workers_;
  asio::executor_work_guard<asio::io_context::executor_type> keeps_running_{
      workers_.get_executor()};
  std::vector<std::thread> threads_;
  std::map<std::filesystem::path, Queue> queues_;
};

}  // namespace ttt
