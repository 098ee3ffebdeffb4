#include <string>

#include "fuzz/targets.hpp"
#include "gomocup/brain.hpp"

namespace ttt::fuzz {

void gomocup(std::string_view input) {
  // The clock jumps 30 days whenever it is read, so every search stops at once.
  Millis time{};
  gomocup::Brain brain(Random(1), [&] { return time += std::chrono::days(30); });

  for (const std::string_view line : lines_of(input)) {
    const std::optional<std::string> answer = brain.handle_line(line);
    if (!answer) continue;
    require(answer->find_first_of("\r\n") == std::string::npos, "an answer is one line");

    const std::string keyword = gomocup::split_keyword(*answer).keyword;
    if (keyword == "OK" || keyword == "ERROR" || keyword == "UNKNOWN") continue;
    if (answer->starts_with("name=")) continue;
    const std::optional<Cell> cell = gomocup::parse_point(*answer);
    require(cell && gomocup::to_point(*cell) == answer, "any other answer is a point");
    require(brain.handle_line("TURN " + *answer).value_or("").starts_with("ERROR"),
            "the opponent cannot play on the brain's stone");
  }
}

}  // namespace ttt::fuzz
