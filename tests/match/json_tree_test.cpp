#include "protocol/json_tree.hpp"

#include <gtest/gtest.h>

#include "protocol/json_reader.hpp"

namespace ttt {
namespace {

struct Count {
  std::int64_t number = 0;

  static constexpr auto type_name = "Count";
  static void fields(auto& field, auto& count) {
    field("n", InRange{count.number, -max_safe_integer, max_safe_integer});
  }
};

std::optional<std::int64_t> count_in(std::string_view text) {
  JsonDocument document(text);
  const auto count = document.read<Count>();
  return document.ok() ? std::optional(count.number) : std::nullopt;
}

std::string nested(int depth) {
  return R"({"n":1,"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

TEST(JsonTree, FindsAMemberAmongNestedOnesOfTheSameName) {
  EXPECT_EQ(count_in(R"({"a":{"n":1,"b":[{"n":2},[]]},"n":3,"c":[{"n":4}]})"), 3);
  EXPECT_EQ(count_in(R"({"a":{"n":1}})"), std::nullopt);
}

TEST(JsonTree, TakesTheLastOfTwoMembersAsJavaScriptDoes) {
  EXPECT_EQ(count_in(R"({"n":1,"n":2})"), 2);
}

TEST(JsonTree, ReadsEscapesAByteOrderMarkAndSpace) {
  EXPECT_EQ(count_in("\xEF\xBB\xBF {\r\n\"\\u006e\" :\t-7 }\n"), -7);
  const JsonTree tree(R"({"s":"\"\n\u00e4\ud83e\udd84\u0000."})");
  EXPECT_EQ(tree.root().member("s").text, std::string("\"\nä🦄") + '\0' + '.');
}

TEST(JsonTree, TakesOnlyWholeNumbersThatFit) {
  EXPECT_EQ(count_in(R"({"n":9007199254740991,"other":-1.5e-3})"), max_safe_integer);
  for (const std::string number : {"1.0", "1e2", "01", "+1", "\"1\"", "9007199254740992",
                                   "18446744073709551617", "1e999999999999", "1e-999999999999"}) {
    EXPECT_EQ(count_in(R"({"n":)" + number + "}"), std::nullopt) << number;
  }
}

TEST(JsonTree, RefusesWhatIsNotJsonOrNotUnicode) {
  for (const std::string_view text :
       {"", "[]", R"({"n":1)", R"({"n":1,})", R"({"n":1}x)", R"({"n":1,"s":"\udc00"})",
        R"({"n":1,"s":"\ud800"})", "{\"n\":1,\"s\":\"\xFF\"}", "{\"n\":1,\"\xC3\":1}",
        "{\"n\":1,\"s\":\"\xF0", "{\"n\":1,\"s\":\"\n\"}"}) {
    EXPECT_EQ(count_in(text), std::nullopt) << text;
  }
}

TEST(JsonTree, NamesItsLimitOnNesting) {
  EXPECT_EQ(count_in(nested(max_json_depth)), 1);
  EXPECT_EQ(JsonDocument(nested(max_json_depth + 1)).error(), "nested more than 100 deep");
  EXPECT_EQ(JsonDocument(nested(50'000)).error(), "nested more than 100 deep");
}

}  // namespace
}  // namespace ttt
