#pragma once

// What the server says, apart from how it is sent.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/content.hpp"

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

struct Reply {
  HttpStatus status = HttpStatus::Ok;
  std::vector<std::pair<std::string, std::string>> headers;
  /// Null when a reply has no body by its nature.
  std::shared_ptr<const Content> body;
};

/// The file, or word that the visitor's copy is still good if `if_none_match` names it.
Reply file_reply(const SiteFile& file, std::shared_ptr<const Content> content,
                 std::string_view if_none_match);

/// Made for this request, and not to be kept.
Reply fresh_reply(HttpStatus status, std::string_view content_type, std::string body);

Reply refusal(HttpStatus status, std::string_view message);

}  // namespace ttt
