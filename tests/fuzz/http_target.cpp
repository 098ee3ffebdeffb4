#include <algorithm>
#include <filesystem>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "fuzz/targets.hpp"
#include "server/client_address.hpp"
#include "server/encoding.hpp"
#include "server/header_list.hpp"
#include "server/origin.hpp"
#include "server/response.hpp"
#include "server/site.hpp"

namespace ttt::fuzz {
namespace {

void check_target(std::string_view target) {
  const std::optional<std::string> name = name_in_site(target);
  if (!name) return;
  const std::filesystem::path path(*name);
  require(path.is_relative() && name->find('\0') == std::string::npos, "a name is a relative path");
  for (const std::filesystem::path& part : path) {
    require(!part.empty() && !part.native().starts_with('.'),
            "no part of a name starts with a dot");
  }

  std::string encoded = "/";
  for (const unsigned char byte : *name) encoded += fmt::format("%{:02x}", byte);
  require(name_in_site(encoded) == name, "a name is decoded exactly once");
}

void check_accept_encoding(std::string_view value) {
  const std::vector<std::string_view> items = split_list(value, ',');
  for (const std::string_view item : items) {
    require(split_list(item, ',') == std::vector{item}, "an item is trimmed and whole");
  }

  const Encoding encoding = choose_encoding(value);
  const auto offers_it = [&](std::string_view item) {
    const std::vector<std::string_view> parts = split_list(item, ';');
    return !parts.empty() &&
           (parts[0] == "*" || equals_ignoring_case(parts[0], to_string(encoding)));
  };
  require(encoding == Encoding::Identity || std::ranges::any_of(items, offers_it),
          "only an encoding that was offered is used");
}

void check_if_none_match(std::string_view value) {
  const auto content = std::make_shared<const Content>(Content{"", Encoding::Identity, "\"abc\""});
  const Response response = file_response({"index.html", {}, {}}, content, value, value);
  require(response.status == HttpStatus::Ok ||
              value.find(content->etag) != std::string_view::npos ||
              value.find('*') != std::string_view::npos,
          "a file is withheld only from a visitor who has it");
}

void check_origin_and_address(std::string_view value) {
  const std::string origin = origin_of(value);
  const bool is_ours = origin == "http://school.test" || origin == "https://school.test";
  require(is_allowed_origin({value, "school.test", ""}, {}) == (value.empty() || is_ours),
          "only the site's own pages may open a socket");
  require(origin.empty() || is_allowed_origin({value, "", value}, {origin}),
          "an origin that was listed is allowed");

  const std::string network = network_of(forwarded_address(value));
  require(network_of(network) == network, "a network has one spelling");
}

}  // namespace

void http(std::string_view input) {
  for (const std::string_view line : lines_of(input)) {
    check_target(line);
    check_accept_encoding(line);
    check_if_none_match(line);
    // Beast refuses a header with a zero byte in it.
    check_origin_and_address(line.substr(0, line.find('\0')));
  }
}

}  // namespace ttt::fuzz
