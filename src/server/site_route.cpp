#include "server/site_route.hpp"

#include <fmt/format.h>

#include "host/system_failure.hpp"
#include "online/log.hpp"
#include "server/file_type.hpp"

namespace ttt {

SiteRoute::SiteRoute(std::filesystem::path site) : site_(std::move(site)) {
  try {
    while (threads_.size() < 4) threads_.push_back(start_thread([this] { workers_.run(); }));
  } catch (...) {
    finish_loading();
    throw;
  }
}

void SiteRoute::finish_loading() {
  keeps_running_.reset();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

awaitable<Response> SiteRoute::respond(const HttpRequest& request) {
  const std::optional<SiteFile> file = find_site_file(site_, request.target());
  if (!file) co_return error_response(HttpStatus::NotFound, "There is no such page.");

  const Encoding encoding = file_type_of(file->name).is_compressible
                                ? choose_encoding(request[http::field::accept_encoding])
                                : Encoding::Identity;
  std::shared_ptr<const Content> content = cache_.find(*file, encoding);
  if (!content) {
    content = co_await asio::co_spawn(queue_of(*file), load(*file, encoding), use_awaitable);
  }
  if (!content)
    co_return error_response(HttpStatus::ServerError, "The server cannot read this file.");
  co_return file_response(*file, std::move(content), request[http::field::if_none_match],
                          request[http::field::user_agent]);
}

/// When a whole class asks for one file at once, one worker compresses it. The other requests wait
/// in its queue, holding no thread, and then find it in the cache.
SiteRoute::Queue SiteRoute::queue_of(const SiteFile& file) {
  return queues_.try_emplace(file.path, workers_.get_executor()).first->second;
}

awaitable<std::shared_ptr<const Content>> SiteRoute::load(SiteFile file, Encoding encoding) {
  try {
    co_return cache_.load(file, encoding);
  } catch (const Failure& failure) {
    log_throttled(fmt::format("Cannot serve {}: {}", file.name, failure.what()));
  } catch (const std::bad_alloc&) {
    log_throttled(fmt::format("Cannot serve {}: {}", file.name, system_cause(ENOMEM)));
  }
  co_return nullptr;
}

}  // namespace ttt
