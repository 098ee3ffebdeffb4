#pragma once

// HTTP responses as plain values, so that they can be built and tested without a socket.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/content_cache.hpp"

namespace ttt {

enum class HttpStatus : std::uint16_t {
  Ok = 200,
  NotModified = 304,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  UpgradeRequired = 426,
  TooManyRequests = 429,
  HeadersTooLarge = 431,
  ServerError = 500,
  Unavailable = 503,
};

struct Response {
  HttpStatus status = HttpStatus::Ok;
  std::vector<std::pair<std::string, std::string>> headers;
  /// Null for a status that never has a body, such as 304.
  std::shared_ptr<const Content> body;
};

/// The file, or 304 Not Modified if `if_none_match` has its ETag. The security policy is the
/// strictest under which `user_agent` can play.
Response file_response(const SiteFile& file, std::shared_ptr<const Content> content,
                       std::string_view if_none_match, std::string_view user_agent);

/// Has `Cache-Control: no-store`.
Response uncached_response(HttpStatus status, std::string_view content_type, std::string body);

Response error_response(HttpStatus status, std::string_view message);

}  // namespace ttt
