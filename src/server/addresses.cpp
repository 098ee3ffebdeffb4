#include "server/addresses.hpp"

#include <array>
#include <memory>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

namespace ttt {
namespace {

std::string url_of(const std::string& ip, std::uint16_t port) {
  const bool is_v6 = ip.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", is_v6 ? '[' + ip + ']' : ip, port);
}

/// IPv4 only, because people type these addresses by hand.
std::vector<std::string> urls_on_networks(std::uint16_t port) {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);

  std::vector<std::string> urls;
  for (const ifaddrs* link = first; link != nullptr; link = link->ifa_next) {
    if (link->ifa_addr == nullptr || link->ifa_addr->sa_family != AF_INET) continue;
    if ((link->ifa_flags & IFF_RUNNING) == 0 || (link->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> ip{};
    const in_addr& address = reinterpret_cast<const sockaddr_in*>(link->ifa_addr)->sin_addr;
    urls.push_back(url_of(::inet_ntop(AF_INET, &address, ip.data(), ip.size()), port));
  }
  return urls;
}

}  // namespace

Addresses addresses_of(const std::string& ip, std::uint16_t port) {
  if (ip == "0.0.0.0") return {url_of("127.0.0.1", port), urls_on_networks(port)};
  if (ip == "::") return {url_of("::1", port), urls_on_networks(port)};
  return {url_of(ip, port), {}};
}

}  // namespace ttt
