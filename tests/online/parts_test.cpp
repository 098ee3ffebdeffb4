#include <gtest/gtest.h>

#include "online/digests.hpp"
#include "online/metrics.hpp"
#include "online/quota.hpp"
#include "online/rate_limiter.hpp"
#include "online/service_clock.hpp"

namespace ttt {
namespace {

using namespace std::chrono_literals;

TEST(Digests, NeverChange) {
  const std::string token(32, 'a');
  EXPECT_EQ(seat_key_of(token), "j0s800t2my0zqy388f8qg8mnjmrvxa7a");
  EXPECT_EQ(room_id_of(token), "1m6fx3cansqrbj7faay1");
  EXPECT_EQ(seat_key_of(""), "");
  EXPECT_EQ(class_code_of(token), "PMWJDR");
  EXPECT_EQ(room_id_of(seat_key_of(token), GameNumber{1}), "0r1j8cmcw10a4w4r47fa");
}

TEST(Quota, CountsPermitsByKeyWhileTheyLive) {
  Quota quota(1);
  Quota::Permit permit = quota.take("a");
  EXPECT_FALSE(quota.take("a"));
  EXPECT_TRUE(quota.take("b"));
  permit.reset();
  EXPECT_TRUE(quota.take("a"));
}

TEST(RateLimiter, AllowABurstAndThenASteadyRate) {
  RateLimiter limiter(4, 4h);
  const auto taken_at = [&](Millis now, const char* key = "a") {
    int count = 0;
    while (limiter.take(key, now)) ++count;
    return count;
  };
  EXPECT_EQ(taken_at(0h), 4);
  EXPECT_EQ(taken_at(59min), 0);
  EXPECT_EQ(taken_at(59min, "b"), 4);
  EXPECT_EQ(taken_at(2h), 2);
  EXPECT_EQ(taken_at(100h), 4);
}

TEST(ServiceClock, LosesNoTimeToSlowHeartbeats) {
  ServiceClock clock;
  clock.synchronise(Instant(10s), 0s, 0s);
  for (Millis steady = 1s; steady <= 5s; steady += 1s)
    clock.synchronise(clock.now(steady), steady, steady + 300ms);
  EXPECT_EQ(clock.now(6s), Instant(16s));
}

TEST(ServiceClock, FollowsANodeThatIsAhead) {
  ServiceClock clock;
  clock.synchronise(Instant(10s), 0s, 0s);
  clock.synchronise(Instant(12s), 1s, 1s);
  EXPECT_EQ(clock.now(2s), Instant(13s));
}

TEST(ServiceClock, DropsTheTimeForWhichItWasStoppedOrSilent) {
  ServiceClock clock;
  clock.synchronise(Instant(10s), 0s, 0s);
  EXPECT_EQ(clock.now(1h), Instant(10s));
  clock.stop();
  EXPECT_EQ(clock.now(1s), Instant(10s));
  clock.synchronise(Instant(10s), 2s, 2s);
  EXPECT_EQ(clock.now(3s), Instant(11s));
}

TEST(Metrics, BucketsAreCumulativeAndIncludeTheirBound) {
  Metrics metrics;
  for (const Millis time : {1ms, 3ms, 60'000ms}) metrics.commits.observe(time);
  const std::string text = prometheus_text(metrics);
  for (const char* line : {R"(_bucket{le="0.001"} 1)", R"(_bucket{le="5"} 2)",
                           R"(_bucket{le="+Inf"} 3)", "_sum 60.004", "_count 3"}) {
    EXPECT_NE(text.find("tictactoe_commit_seconds" + std::string(line) + '\n'), std::string::npos)
        << line;
  }
}

}  // namespace
}  // namespace ttt
