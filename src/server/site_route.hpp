#pragma once

#include <filesystem>
#include <map>

#include "server/net.hpp"
#include "server/response.hpp"

namespace ttt {

/// Answers requests from the site's folder. Files are read and compressed on other threads.
class SiteRoute {
 public:
  explicit SiteRoute(std::filesystem::path site) : site_(std::move(site)) {}

  awaitable<Response> respond(const HttpRequest& request);

  /// Workers post their results to the sockets' io_context, so call this before destroying that.
  void finish_loading() { workers_.join(); }

 private:
  using Queue = asio::strand<asio::thread_pool::executor_type>;

  Queue queue_of(const SiteFile& file);
  awaitable<std::shared_ptr<const Content>> load(SiteFile file, Encoding encoding);

  std::filesystem::path site_;
  ContentCache cache_;
  asio::thread_pool workers_{4};
  std::map<std::filesystem::path, Queue> queues_;
};

}  // namespace ttt
