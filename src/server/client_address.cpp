#include "server/client_address.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <arpa/inet.h>
#include <netinet/in.h>

#include "server/header_list.hpp"

namespace ttt {

std::string_view forwarded_address(std::string_view forwarded_for, int proxies) {
  const std::vector<std::string_view> entries = split_list(forwarded_for, ',');
  if (entries.empty()) return {};
  const std::string_view entry =
      *(entries.end() - std::min<std::ptrdiff_t>(proxies, std::ssize(entries)));
  if (entry.starts_with('[')) return entry.substr(1, entry.find(']') - 1);
  return std::ranges::count(entry, ':') == 1 ? entry.substr(0, entry.find(':')) : entry;
}

std::string network_of(std::string_view address) {
  std::string text(address.substr(0, address.find('%')));
  in_addr v4{};
  if (::inet_pton(AF_INET, text.c_str(), &v4) == 1) return text;
  in6_addr v6{};
  if (::inet_pton(AF_INET6, text.c_str(), &v6) != 1) return {};

  std::array<char, INET6_ADDRSTRLEN> written{};
  if (IN6_IS_ADDR_V4MAPPED(&v6)) {
    return ::inet_ntop(AF_INET, &v6.s6_addr[12], written.data(), written.size());
  }
  std::fill_n(&v6.s6_addr[8], 8, 0);
  return ::inet_ntop(AF_INET6, &v6, written.data(), written.size());
}

}  // namespace ttt
