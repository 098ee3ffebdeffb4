#include "server/caller.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <arpa/inet.h>
#include <netinet/in.h>

#include "server/header_list.hpp"

namespace ttt {

bool is_welcome_origin(const CallerHeaders& headers, const std::vector<std::string>& allowed) {
  if (headers.origin.empty()) return true;
  const std::string origin = origin_of(headers.origin);
  if (origin.empty()) return false;

  // Behind a TLS proxy the scheme cannot be known here, so only the host and port are compared.
  const std::string scheme = origin.substr(0, origin.find("//") + 2);
  std::vector<std::string_view> hosts = split_list(headers.forwarded_host, ',');
  hosts.push_back(headers.host);
  const auto is_origin = [&](std::string_view host) {
    return origin_of(scheme + std::string(host)) == origin;
  };
  return std::ranges::any_of(hosts, is_origin) || std::ranges::count(allowed, origin) > 0;
}

std::string origin_of(std::string_view url) {
  std::string origin(url);
  for (char& c : origin) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const bool is_secure = origin.starts_with("https://");
  if (!is_secure && !origin.starts_with("http://")) return {};

  const std::size_t host = origin.find("//") + 2;
  origin.resize(std::min(origin.find_first_of("/?#", host), origin.size()));
  const std::string_view default_port = is_secure ? ":443" : ":80";
  if (origin.ends_with(default_port)) origin.resize(origin.size() - default_port.size());
  return origin.size() > host ? origin : std::string();
}

std::string_view forwarded_address(std::string_view forwarded_for) {
  const std::vector<std::string_view> entries = split_list(forwarded_for, ',');
  if (entries.empty()) return {};
  const std::string_view last = entries.back();
  if (last.starts_with('[')) return last.substr(1, last.find(']') - 1);
  return std::ranges::count(last, ':') == 1 ? last.substr(0, last.find(':')) : last;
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
