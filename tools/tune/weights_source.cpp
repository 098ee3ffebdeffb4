#include "tune/weights_source.hpp"

#include <numeric>
#include <span>
#include <sstream>
#include <string_view>
#include <vector>

#include <fmt/core.h>

namespace ttt::tune {

using namespace search;

namespace {

using RowLengths = std::vector<int>;

RowLengths triangle(int side) {
  RowLengths rows(side);
  std::iota(rows.begin(), rows.end(), 1);
  return rows;
}

RowLengths term_rows() {
  RowLengths rows = triangle(pattern_count);
  rows.insert(rows.begin(), pattern_count);
  rows.push_back(threat_count);
  return rows;
}

RowLengths offset_rows() {
  RowLengths rows = triangle(far_distance);
  rows.push_back(1);
  return rows;
}

std::string table(std::string_view name, std::span<const std::int16_t> weights,
                  const RowLengths& rows) {
  std::string text = fmt::format("  .{} = {{\n", name);
  auto next = weights.begin();
  for (const int length : rows) {
    text += "   ";
    for (int i = 0; i < length; ++i) text += fmt::format("{:5},", *next++);
    text += '\n';
  }
  return text + "  },\n";
}

}  // namespace

std::string weights_source(const Weights& weights, const std::string& origin) {
  std::string text;
  std::istringstream lines(origin);
  for (std::string line; std::getline(lines, line);) text += "// " + line + '\n';
  return text +
         "\n#include \"engine/search/weights.hpp\"\n\nnamespace ttt::search {\n\n"
         "// clang-format off\nconst Weights tuned_weights{\n" +
         table("mover", weights.mover, term_rows()) +
         table("opponent", weights.opponent, term_rows()) +
         table("threat_pair", weights.threat_pair, RowLengths(threat_count, threat_count)) +
         table("attack", weights.attack, term_rows()) +
         table("defence", weights.defence, term_rows()) +
         table("reply", weights.reply, offset_rows()) +
         table("follow_up", weights.follow_up, offset_rows()) +
         "};\n// clang-format on\n\n}  // namespace ttt::search\n";
}

}  // namespace ttt::tune
