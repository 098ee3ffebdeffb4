#include "tune/weights_source.hpp"

#include <sstream>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ttt::tune {
namespace {

std::string table(std::string_view name, const auto& rows) {
  std::string text = fmt::format(".{} = {{{{\n", name);
  for (const auto& row : rows) text += fmt::format("{{{}}},\n", fmt::join(row, ","));
  return text + "}},\n";
}

}  // namespace

std::string weights_source(const search::Weights& weights, const std::string& origin) {
  std::string text;
  std::istringstream lines(origin);
  for (std::string line; std::getline(lines, line);) text += "// " + line + '\n';
  return text + table("mover", weights.mover) + table("opponent", weights.opponent) +
         table("hidden", weights.hidden) + table("bias", weights.bias) +
         table("output", weights.output) + table("attack", weights.attack) +
         table("defence", weights.defence) + table("gate", weights.gate) +
         table("reply", weights.reply) + table("follow_up", weights.follow_up);
}

}  // namespace ttt::tune
