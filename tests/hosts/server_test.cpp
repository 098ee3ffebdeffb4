#include <gtest/gtest.h>

#include "server/addresses.hpp"
#include "server/client_address.hpp"
#include "server/encoding.hpp"
#include "server/origin.hpp"
#include "server/site.hpp"

namespace ttt {
namespace {

TEST(SiteName, IsDecodedAndLosesItsQuery) {
  EXPECT_EQ(name_in_site("/"), "index.html");
  EXPECT_EQ(name_in_site("/?board=6x6/4&game=../x"), "index.html");
  EXPECT_EQ(name_in_site("/learn/"), "learn/index.html");
  EXPECT_EQ(name_in_site("/assets/a%20b%2Ejs"), "assets/a b.js");
  EXPECT_EQ(name_in_site("http://localhost:8080/sw.js"), "sw.js");
  EXPECT_EQ(name_in_site("http://localhost:8080"), "index.html");
}

TEST(SiteName, AcceptsWhatBrowsersLeaveUnescaped) {
  for (const char* target :
       {"/?a=|^[]{}`\\", "/?name=100%", "/?name=Õie", "/?a=%zz#b#c", "http://a|b?c=|"}) {
    EXPECT_EQ(name_in_site(target), "index.html") << target;
  }
  EXPECT_EQ(name_in_site("/a|^[1]{2}+õ.js?v=[3]"), "a|^[1]{2}+õ.js");
  EXPECT_EQ(name_in_site("https://[::1]:8080/a[1].js?v=|"), "a[1].js");
}

TEST(SiteName, IsNeverAbsolute) {
  EXPECT_EQ(name_in_site("//var/file"), "var/file");
  EXPECT_EQ(name_in_site("/%2fvar/file"), "var/file");
}

TEST(SiteName, IsDecodedOnlyOnce) { EXPECT_EQ(name_in_site("/%252e%252e/x"), "%2e%2e/x"); }

TEST(SiteName, NeverLeadsUpOrToHiddenFiles) {
  for (const char* target : {"/..", "/../x", "/a/../../x", "/%2e%2e/x", "/a%2f..%2fx", "/.%2E/x",
                             "/a\\..\\x", "/a%5c..", "/.git/config", "../x", "", "*"}) {
    EXPECT_EQ(name_in_site(target), std::nullopt) << target;
  }
}

TEST(SiteName, MustBeWellFormed) {
  for (const char* target : {"/%", "/%4", "/%4g", "/%-1", "/a%00.html", "/a%0d%0a"}) {
    EXPECT_EQ(name_in_site(target), std::nullopt) << target;
  }
}

TEST(AcceptEncoding, TheHighestWeightWinsAndThenTheSmallest) {
  EXPECT_EQ(choose_encoding("gzip, deflate, br, zstd"), Encoding::Brotli);
  EXPECT_EQ(choose_encoding("GZip,deflate"), Encoding::Gzip);
  EXPECT_EQ(choose_encoding("br;q=0.5, gzip ; Q=0.8"), Encoding::Gzip);
  EXPECT_EQ(choose_encoding("*"), Encoding::Brotli);
  EXPECT_EQ(choose_encoding("br;q=0, *"), Encoding::Gzip);
  EXPECT_EQ(choose_encoding("gzip;q=0.1, identity"), Encoding::Identity);
  for (const char* nothing : {"", "br;q=0.000", "brotli, gzipped", ";,;", "br;q=nan"}) {
    EXPECT_EQ(choose_encoding(nothing), Encoding::Identity) << nothing;
  }
}

TEST(Addresses, AreOnesThatABrowserCanOpen) {
  EXPECT_EQ(addresses_of("::1", 80).on_this_computer, "http://[::1]:80/");
  EXPECT_TRUE(addresses_of("127.0.0.1", 80).for_other_devices.empty());

  const Addresses everywhere = addresses_of("0.0.0.0", 8080);
  EXPECT_EQ(everywhere.on_this_computer, "http://127.0.0.1:8080/");
  for (const std::string& url : everywhere.for_other_devices) {
    EXPECT_FALSE(url.starts_with("http://127.") || url.starts_with("http://0.")) << url;
  }
}

TEST(Origin, IsAllowedFromThisSiteOrFromNoBrowser) {
  const auto is_allowed = [](const char* origin, const char* host, const char* forwarded = "") {
    return is_allowed_origin({origin, host, forwarded}, {"https://friend.example"});
  };
  EXPECT_TRUE(is_allowed("", "a.example"));
  EXPECT_TRUE(is_allowed("http://192.0.2.7.a.example:8080", "192.0.2.7.a.example:8080"));
  EXPECT_TRUE(is_allowed("http://a.example:8080", "A.example:8080"));
  EXPECT_TRUE(is_allowed("https://a.example", "a.example:443"));
  EXPECT_TRUE(is_allowed("http://[::1]:8080", "[::1]:8080"));
  EXPECT_TRUE(is_allowed("https://a.example", "127.0.0.1:8080", "a.example, inner.example"));
  EXPECT_TRUE(is_allowed("https://friend.example", "a.example"));
  for (const char* foreign :
       {"null", "https://", "http://a.example:81", "http://a.example.b.example",
        "http://b.a.example", "http://b@a.example", "http://friend.example", "a.example"}) {
    EXPECT_FALSE(is_allowed(foreign, "a.example")) << foreign;
  }
  EXPECT_FALSE(is_allowed("http://", ""));
}

TEST(Origin, IsTakenFromAnyAddressOfTheSite) {
  EXPECT_EQ(origin_of("HTTPS://School.example:443/games/?lang=et"), "https://school.example");
  EXPECT_EQ(origin_of("http://school.example:8080/"), "http://school.example:8080");
  EXPECT_EQ(origin_of("https://school.example/mäng?a=[1]|100%"), "https://school.example");
  EXPECT_EQ(origin_of("school.example"), "");
}

TEST(ClientAddress, IsTheOneThatTheProxyAdded) {
  EXPECT_EQ(forwarded_address("made up, 192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(forwarded_address("192.0.2.7:5000"), "192.0.2.7");
  EXPECT_EQ(forwarded_address("[2001:db8::1]:5000"), "2001:db8::1");
  EXPECT_EQ(forwarded_address("2001:db8::1"), "2001:db8::1");
  EXPECT_EQ(forwarded_address(" , "), "");
}

TEST(ClientAddress, IsTheOneThatTheFirstOfSeveralProxiesAdded) {
  EXPECT_EQ(forwarded_address("made up, 192.0.2.7, 198.51.100.1", 2), "192.0.2.7");
  EXPECT_EQ(forwarded_address("192.0.2.7", 2), "192.0.2.7");
  EXPECT_EQ(forwarded_address("", 2), "");
}

TEST(ClientAddress, CountsOnceForASubscribersWholeNetwork) {
  EXPECT_EQ(network_of("2001:db8:0:1:2:3:4:5"), "2001:db8:0:1::");
  EXPECT_EQ(network_of("fe80::1%eth0"), "fe80::");
  EXPECT_EQ(network_of("::ffff:192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(network_of("192.0.2.7"), "192.0.2.7");
  EXPECT_EQ(network_of("unknown"), "");
}

}  // namespace
}  // namespace ttt
