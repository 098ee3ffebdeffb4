#include "tournament/class_code.hpp"

#include <algorithm>
#include <array>

namespace ttt {
namespace {

/// What a class could read as a rude word with its vowels left out, or as a rude abbreviation.
constexpr std::array<std::string_view, 30> rude_parts{
    "FK",  "FG",  "DK",  "SX",  "JZ",  "SHT", "SHZ", "WTF", "STF", "GTF",
    "BTH", "BDS", "BJ",  "PRK", "FRT", "TWT", "TRD", "RTD", "DMB", "KMS",
    "MRD", "PTM", "PTZ", "HDP", "FDP", "SHX", "PRS", "MFR", "TSH", "WHR"};

bool is_presentable(std::string_view code) {
  return std::ranges::adjacent_find(code) == code.end() &&
         std::ranges::none_of(rude_parts, [&](std::string_view part) {
           return code.find(part) != std::string_view::npos;
         });
}

}  // namespace

ClassCode make_class_code(Random random) {
  ClassCode code(class_code_length, ' ');
  while (!is_presentable(code)) {
    for (char& letter : code) letter = random.pick(class_code_letters);
  }
  return code;
}

ClassCode normalise_class_code(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
  }
  const bool is_code = text.size() == class_code_length &&
                       text.find_first_not_of(class_code_letters) == std::string::npos;
  return is_code ? text : "";
}

}  // namespace ttt
