// One libFuzzer program for all the targets, to link once: fuzz --target=NAME [LIBFUZZER OPTIONS]

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "protocol/json_writer.hpp"

namespace ttt::fuzz {
namespace {

using Target = void (*)(std::string_view);

constexpr std::array<std::pair<std::string_view, Target>, 12> target_options{{
    {"--target=notation", notation},
    {"--target=move-list", move_list},
    {"--target=offsets", offsets},
    {"--target=picture", picture},
    {"--target=psq", psq},
    {"--target=sgf", sgf},
    {"--target=match", match},
    {"--target=questions", questions},
    {"--target=gomocup", gomocup},
    {"--target=http", http},
    {"--target=room", room},
    {"--target=tournament", tournament},
}};

Target chosen_target = nullptr;

}  // namespace

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

std::vector<std::string_view> lines_of(std::string_view input) {
  std::vector<std::string_view> lines;
  while (!input.empty()) {
    lines.push_back(input.substr(0, input.find('\n')));
    input.remove_prefix(std::min(lines.back().size() + 1, input.size()));
  }
  return lines;
}

Tree read_json(std::string_view text) {
  return Tree::parse(text, nullptr, /*allow_exceptions=*/false);
}

Tree read_answer(std::string_view text) {
  Tree answer = read_json(text);
  require(answer.is_object(), "an answer is a JSON object");
  require(!answer.contains("error") || !answer.value("message", "").empty(),
          "an error has a cause");
  return answer;
}

bool is_safe_to_print(const std::string& text) {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; };
  // Text survives a round trip through JSON only if it is valid UTF-8.
  return std::ranges::none_of(text, is_control) && read_json(write_json(text)) == text;
}

bool has_huge_number(std::string_view input) {
  const auto is_digit = [](char c, bool /*unused*/) { return c >= '0' && c <= '9'; };
  return std::search_n(input.begin(), input.end(), 9, true, is_digit) != input.end();
}

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const char* argument : std::span(*argv, *argc)) {
    for (const auto& [option, target] : target_options) {
      if (option == argument) chosen_target = target;
    }
  }
  require(chosen_target != nullptr, "--target names a folder of tests/fuzz/corpus");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  chosen_target({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

}  // namespace ttt::fuzz
