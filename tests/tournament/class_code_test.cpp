#include "tournament/class_code.hpp"

#include <set>

#include <gtest/gtest.h>

namespace ttt {
namespace {

TEST(ClassCode, IsSixClearLettersThatSpellNothing) {
  std::set<ClassCode> codes;
  for (std::uint64_t seed = 0; seed < 20'000; ++seed) {
    const ClassCode code = make_class_code(Random(seed));
    codes.insert(code);
    ASSERT_EQ(normalise_class_code(code), code);
    ASSERT_EQ(code.find_first_of("AEIOUYLQVNC"), std::string::npos) << code;
    for (const char* part : {"FK", "SHT", "WTF", "SS", "HH", "KK", "XX", "SX"})
      ASSERT_EQ(code.find(part), std::string::npos) << code;
  }
  // Among n codes, 20,000 draws repeat about 200,000,000 / n times.
  EXPECT_GT(codes.size(), 19'950U);
}

TEST(ClassCode, IsReadInEitherCase) {
  EXPECT_EQ(normalise_class_code("bdFghZ"), "BDFGHZ");
  for (const char* text : {"", "BDFGH", "BDFGHJK", "BDFGHA", "BDFG7H", "BDFGÖ"})
    EXPECT_EQ(normalise_class_code(text), "") << text;
}

}  // namespace
}  // namespace ttt
