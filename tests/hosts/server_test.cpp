#include "server/server.hpp"

#include <array>
#include <csignal>
#include <future>
#include <thread>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <sys/socket.h>

#include "host/descriptor.hpp"
#include "server/encoding.hpp"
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

/// A server in this process, because the program has no option to shorten the idle limit.
class ImpatientServer : public testing::Test {
 protected:
  void SetUp() override {
    thread_ = std::thread([this] {
      serve({"127.0.0.1", 0, TEST_DATA_DIR, std::chrono::milliseconds(100)},
            [this](const Addresses& addresses) { url_.set_value(addresses.on_this_computer); });
    });
    const std::string url = url_.get_future().get();
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1))));
    ASSERT_EQ(::connect(client_.number(), reinterpret_cast<sockaddr*>(&address), sizeof address),
              0);
  }

  void TearDown() override {
    std::raise(SIGTERM);
    thread_.join();
  }

  void send(std::string_view bytes) {
    ::send(client_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  bool hangs_up_within(int milliseconds) {
    pollfd reply{client_.number(), POLLIN, 0};
    std::array<char, 1> byte{};
    return ::poll(&reply, 1, milliseconds) > 0 && ::recv(reply.fd, byte.data(), 1, 0) <= 0;
  }

 private:
  std::promise<std::string> url_;
  std::thread thread_;
  Descriptor client_{::socket(AF_INET, SOCK_STREAM, 0)};
};

TEST_F(ImpatientServer, DropsASilentClient) { EXPECT_TRUE(hangs_up_within(10'000)); }

TEST_F(ImpatientServer, DropsAClientThatNeverFinishesItsRequest) {
  send("GET / HTTP/1.1\r\nSlow: ");
  bool is_dropped = false;
  for (int drip = 0; drip < 500 && !is_dropped; ++drip) {
    send("z");
    is_dropped = hangs_up_within(20);
  }
  EXPECT_TRUE(is_dropped);
}

}  // namespace
}  // namespace ttt
