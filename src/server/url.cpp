#include "server/url.hpp"

#include <boost/url/grammar.hpp>
#include <boost/url/pct_string_view.hpp>

namespace ttt {
namespace {

namespace grammar = boost::urls::grammar;

constexpr auto text_before(const char* delimiters) {
  return grammar::optional_rule(grammar::token_rule(~grammar::lut_chars(delimiters)));
}

// Boost.URL's ready-made rules (`parse_uri`, `parse_origin_form`) refuse requests that browsers
// make: those leave | ^ [ ] { } and a lone % unescaped. Boost 1.81 also misreads a host name that
// starts like an IPv4 address. So this rule finds the parts without checking their characters.
constexpr auto url_rule = grammar::tuple_rule(
    grammar::optional_rule(grammar::tuple_rule(
        grammar::variant_rule(grammar::literal_rule("http://"), grammar::literal_rule("https://")),
        text_before("/?#"))),
    text_before("?#"));

}  // namespace

UrlParts split_url(std::string_view text) {
  // Every part of the rule is optional, so it always matches.
  const char* next = text.data();
  const auto [origin, path] = grammar::parse(next, next + text.size(), url_rule).value();
  if (!origin) return {.scheme = {}, .authority = {}, .path = path.value_or("")};
  const auto& [scheme, authority] = *origin;
  return {.scheme = visit([](std::string_view matched) { return matched; }, scheme),
          .authority = authority.value_or(""),
          .path = path.value_or("/")};
}

std::optional<std::string> percent_decode(std::string_view text) {
  const auto encoded = boost::urls::make_pct_string_view(text);
  if (!encoded) return std::nullopt;
  return encoded->decode();
}

}  // namespace ttt
