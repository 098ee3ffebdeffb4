#include "store/postgres_url.hpp"

#include <algorithm>
#include <memory>
#include <ranges>
#include <string_view>

#include <libpq-fe.h>

namespace ttt {
namespace {

/// Whether the only `@` is the one that ends the user and password.
bool has_unambiguous_credentials(std::string_view url) {
  const auto at = url.rfind('@');
  return at == std::string_view::npos || url.find_first_of("@/?", url.find("://") + 3) == at;
}

std::vector<std::string> split_at_commas(const std::string& list) {
  std::vector<std::string> items;
  for (const auto item : std::views::split(list, ',')) items.emplace_back(item.begin(), item.end());
  return items;
}

}  // namespace

std::optional<ConnectionOptions> options_of(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  if (!parsed) return std::nullopt;
  ConnectionOptions options;
  for (const PQconninfoOption* option = parsed.get(); option->keyword != nullptr; ++option) {
    if (option->val != nullptr) options[option->keyword] = option->val;
  }
  return options;
}

std::vector<ConnectionOptions> split_by_host(ConnectionOptions options) {
  const std::size_t count = std::max(split_at_commas(options["host"]).size(),
                                     split_at_commas(options["hostaddr"]).size());
  if (count < 2) return {options};
  std::vector hosts(count, options);
  for (const std::string keyword : {"host", "hostaddr", "port"}) {
    const std::vector<std::string> values = split_at_commas(options[keyword]);
    // One port serves for all the hosts.
    if (values.empty() || (keyword == "port" && values.size() == 1)) continue;
    if (values.size() != count) return {options};
    for (std::size_t i = 0; i < count; ++i) hosts[i][keyword] = values[i];
  }
  return hosts;
}

std::optional<std::string> without_secrets(const std::string& url) {
  std::optional<ConnectionOptions> options = options_of(url);
  if (!options || !has_unambiguous_credentials(url)) return std::nullopt;
  // With the host left out, `user:password` reads as a host and a port.
  if ((*options)["port"].find_first_not_of(",0123456789") != std::string::npos) return std::nullopt;

  const auto part = [](const char* before, const std::string& value, const char* after) {
    return value.empty() ? value : before + value + after;
  };
  std::string hosts;
  for (ConnectionOptions& host : split_by_host(*options))
    hosts += (hosts.empty() ? "" : ",") + host["host"] + part(":", host["port"], "");
  return "postgresql://" + part("", (*options)["user"], "@") + hosts +
         part("/", (*options)["dbname"], "");
}

}  // namespace ttt
