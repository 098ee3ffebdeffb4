#include "rules/decimal.hpp"

#include <array>
#include <cstdlib>

namespace ttt {

std::string decimal(std::int64_t number) {
  std::array<char, 20> text{};
  std::size_t start = text.size();
  for (std::int64_t rest = number; rest != 0 || start == text.size(); rest /= 10) {
    text[--start] = static_cast<char>('0' + std::abs(rest % 10));
  }
  if (number < 0) text[--start] = '-';
  return {&text[start], text.size() - start};
}

}  // namespace ttt
