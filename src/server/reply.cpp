#include "server/reply.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "server/file_kind.hpp"
#include "server/header_list.hpp"

namespace ttt {
namespace {

constexpr const char* content_security_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; worker-src 'self'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

// There is no Cross-Origin-Opener-Policy: over plain HTTP, as in a classroom, browsers ignore it
// and log an error.
Reply bare_reply(HttpStatus status) {
  return {status,
          {{"Date", fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)))},
           {"Content-Security-Policy", content_security_policy},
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

/// A proxy may have marked the tag as weak, which If-None-Match overlooks.
bool names_etag(std::string_view if_none_match, std::string_view etag) {
  return std::ranges::any_of(split_list(if_none_match, ','), [&](std::string_view tag) {
    if (tag.starts_with("W/")) tag.remove_prefix(2);
    return tag == etag || tag == "*";
  });
}

}  // namespace

Reply file_reply(const SiteFile& file, std::shared_ptr<const Content> content,
                 std::string_view if_none_match) {
  const FileKind kind = kind_of_file(file.name);
  const bool is_unchanged = names_etag(if_none_match, content->etag);
  Reply reply = bare_reply(is_unchanged ? HttpStatus::NotModified : HttpStatus::Ok);
  reply.headers.emplace_back("Cache-Control", cache_control_of(file));
  reply.headers.emplace_back("ETag", content->etag);
  if (kind.is_compressible) reply.headers.emplace_back("Vary", "Accept-Encoding");
  if (is_unchanged) return reply;

  reply.headers.emplace_back("Content-Type", kind.content_type);
  if (content->encoding != Encoding::Identity) {
    reply.headers.emplace_back("Content-Encoding", to_string(content->encoding));
  }
  reply.body = std::move(content);
  return reply;
}

Reply fresh_reply(HttpStatus status, std::string_view content_type, std::string body) {
  Reply reply = bare_reply(status);
  reply.headers.emplace_back("Cache-Control", "no-store");
  reply.headers.emplace_back("Content-Type", content_type);
  reply.body = std::make_shared<const Content>(Content{std::move(body), Encoding::Identity, ""});
  return reply;
}

Reply refusal(HttpStatus status, std::string_view message) {
  Reply reply = fresh_reply(status, "text/plain; charset=utf-8", std::string(message) + '\n');
  if (status == HttpStatus::MethodNotAllowed) reply.headers.emplace_back("Allow", "GET, HEAD");
  if (status == HttpStatus::UpgradeRequired) reply.headers.emplace_back("Upgrade", "websocket");
  if (status == HttpStatus::TooManyRequests || status == HttpStatus::Unavailable) {
    reply.headers.emplace_back("Retry-After", "5");
  }
  return reply;
}

}  // namespace ttt
