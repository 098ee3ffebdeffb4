#include "store/postgres_url.hpp"

#include <memory>
#include <string_view>

#include <libpq-fe.h>

namespace ttt {
namespace {

/// Whether the only `@` is the one that ends the user and password.
bool has_unambiguous_credentials(std::string_view url) {
  const auto at = url.rfind('@');
  return at == std::string_view::npos || url.find_first_of("@/?", url.find("://") + 3) == at;
}

}  // namespace

std::optional<std::string> without_secrets(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!options || !has_unambiguous_credentials(url)) return std::nullopt;

  const auto part = [&](std::string_view keyword, const char* before, const char* after) {
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
      if (option->keyword == keyword && option->val != nullptr)
        return before + std::string(option->val) + after;
    }
    return std::string();
  };
  // With the host left out, `user:password` reads as a host and a port.
  const std::string port = part("port", ":", "");
  if (port.find_first_not_of(":,0123456789") != std::string::npos) return std::nullopt;
  return "postgresql://" + part("user", "", "@") + part("host", "", "") + port +
         part("dbname", "/", "");
}

}  // namespace ttt
