#include "server/response.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "server/file_type.hpp"
#include "server/header_list.hpp"

namespace ttt {
namespace {

/// Safari before 16 does not know 'wasm-unsafe-eval', and runs WebAssembly only with 'unsafe-eval'.
/// Other browsers on iOS 15 have the same engine, and name only the system's version.
bool needs_unsafe_eval(std::string_view user_agent) {
  const auto has = [&](std::string_view part) {
    return user_agent.find(part) != std::string_view::npos;
  };
  return has("AppleWebKit/605.") && (has(" Version/15.") || has(" OS 15_"));
}

std::string content_security_policy(std::string_view user_agent) {
  return fmt::format(
      "default-src 'self'; script-src 'self' '{}'; style-src 'self'; "
      "img-src 'self' data:; connect-src 'self'; worker-src 'self'; object-src 'none'; "
      "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
      needs_unsafe_eval(user_agent) ? "unsafe-eval" : "wasm-unsafe-eval");
}

/// Browsers obey the policy that comes with a page or with a worker's script.
bool obeys_policy(const SiteFile& file) {
  return file.name.ends_with(".html") || file.name.ends_with(".js");
}

// There is no Cross-Origin-Opener-Policy: over plain HTTP, as in a classroom, browsers ignore it
// and log an error.
Response base_response(HttpStatus status, std::string_view user_agent = {}) {
  return {status,
          {{"Date", fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)))},
           {"Content-Security-Policy", content_security_policy(user_agent)},
           {"Cross-Origin-Resource-Policy", "same-origin"},
           {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
           {"Referrer-Policy", "no-referrer"},
           {"X-Content-Type-Options", "nosniff"},
           {"X-Frame-Options", "DENY"}},
          nullptr};
}

/// Everything under assets/ has a hash of its bytes in its name.
const char* cache_control_of(const SiteFile& file) {
  return file.name.starts_with("assets/") ? "public, max-age=31536000, immutable" : "no-cache";
}

/// A proxy may have marked the tag as weak, which makes no difference to If-None-Match.
bool matches_etag(std::string_view if_none_match, std::string_view etag) {
  return std::ranges::any_of(split_list(if_none_match, ','), [&](std::string_view tag) {
    if (tag.starts_with("W/")) tag.remove_prefix(2);
    return tag == etag || tag == "*";
  });
}

}  // namespace

Response file_response(const SiteFile& file, std::shared_ptr<const Content> content,
                       std::string_view if_none_match, std::string_view user_agent) {
  const FileType type = file_type_of(file.name);
  const bool is_unchanged = matches_etag(if_none_match, content->etag);
  Response response = base_response(is_unchanged ? HttpStatus::NotModified : HttpStatus::Ok,
                                    obeys_policy(file) ? user_agent : std::string_view());
  response.headers.emplace_back("Cache-Control", cache_control_of(file));
  response.headers.emplace_back("ETag", content->etag);
  if (type.is_compressible) {
    response.headers.emplace_back(
        "Vary", obeys_policy(file) ? "Accept-Encoding, User-Agent" : "Accept-Encoding");
  }
  if (is_unchanged) return response;

  response.headers.emplace_back("Content-Type", type.content_type);
  if (content->encoding != Encoding::Identity) {
    response.headers.emplace_back("Content-Encoding", to_string(content->encoding));
  }
  response.body = std::move(content);
  return response;
}

Response uncached_response(HttpStatus status, std::string_view content_type, std::string body) {
  Response response = base_response(status);
  response.headers.emplace_back("Cache-Control", "no-store");
  response.headers.emplace_back("Content-Type", content_type);
  response.body = std::make_shared<const Content>(Content{std::move(body), Encoding::Identity, ""});
  return response;
}

Response error_response(HttpStatus status, std::string_view message) {
  Response response =
      uncached_response(status, "text/plain; charset=utf-8", std::string(message) + '\n');
  if (status == HttpStatus::MethodNotAllowed) response.headers.emplace_back("Allow", "GET, HEAD");
  if (status == HttpStatus::UpgradeRequired) response.headers.emplace_back("Upgrade", "websocket");
  if (status == HttpStatus::TooManyRequests || status == HttpStatus::Unavailable) {
    response.headers.emplace_back("Retry-After", "5");
  }
  return response;
}

}  // namespace ttt
