#include "server/file_type.hpp"

#include <array>

#include "server/header_list.hpp"

namespace ttt {
namespace {

struct Extension {
  std::string_view text;
  FileType type;
};

constexpr auto extensions = std::to_array<Extension>({
    {"avif", {"image/avif", false}},
    {"css", {"text/css; charset=utf-8", true}},
    {"gif", {"image/gif", false}},
    {"html", {"text/html; charset=utf-8", true}},
    {"ico", {"image/x-icon", true}},
    {"jpeg", {"image/jpeg", false}},
    {"jpg", {"image/jpeg", false}},
    {"js", {"text/javascript; charset=utf-8", true}},
    {"json", {"application/json", true}},
    {"map", {"application/json", true}},
    {"md", {"text/plain; charset=utf-8", true}},
    {"mjs", {"text/javascript; charset=utf-8", true}},
    {"pdf", {"application/pdf", false}},
    {"png", {"image/png", false}},
    {"svg", {"image/svg+xml", true}},
    {"ttf", {"font/ttf", true}},
    {"txt", {"text/plain; charset=utf-8", true}},
    {"wasm", {"application/wasm", true}},
    {"webmanifest", {"application/manifest+json", true}},
    {"webp", {"image/webp", false}},
    {"woff", {"font/woff", false}},
    {"woff2", {"font/woff2", false}},
    {"xml", {"application/xml", true}},
});

}  // namespace

FileType file_type_of(std::string_view name) {
  if (const std::size_t dot = name.rfind('.'); dot != std::string_view::npos) {
    for (const Extension& extension : extensions) {
      if (equals_ignoring_case(name.substr(dot + 1), extension.text)) return extension.type;
    }
  }
  return {"application/octet-stream", false};
}

}  // namespace ttt
