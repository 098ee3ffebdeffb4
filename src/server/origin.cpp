#include "server/origin.hpp"

#include <algorithm>

#include <boost/url/grammar/ci_string.hpp>

#include "server/header_list.hpp"
#include "server/url.hpp"

namespace ttt {

bool is_allowed_origin(const OriginHeaders& headers, const std::vector<std::string>& allowed) {
  if (headers.origin.empty()) return true;
  const std::string origin = origin_of(headers.origin);
  if (origin.empty()) return false;

  // Behind a TLS proxy the scheme cannot be known here, so only the host and port are compared.
  const std::string scheme(split_url(origin).scheme);
  std::vector<std::string_view> hosts = split_list(headers.forwarded_host, ',');
  hosts.push_back(headers.host);
  const auto is_origin = [&](std::string_view host) {
    return origin_of(scheme + std::string(host)) == origin;
  };
  return std::ranges::any_of(hosts, is_origin) || std::ranges::count(allowed, origin) > 0;
}

std::string origin_of(std::string_view url) {
  std::string lower(url);
  for (char& c : lower) c = boost::urls::grammar::to_lower(c);
  auto [scheme, authority, path] = split_url(lower);
  const std::string_view default_port = scheme == "https://" ? ":443" : ":80";
  if (authority.ends_with(default_port)) authority.remove_suffix(default_port.size());
  return authority.empty() ? std::string() : std::string(scheme).append(authority);
}

}  // namespace ttt
