// pbrain-tictactoe: plays for a Gomocup tournament manager, over standard input and output.

#include <string_view>

#include "gomocup/brain.hpp"
#include "host/clock.hpp"
#include "host/exit_status.hpp"
#include "host/line_reader.hpp"
#include "host/output.hpp"
#include "host/seed.hpp"

namespace ttt {
namespace {

void answer_commands() {
  gomocup::Brain brain(Random(fresh_seed()), steady_time);
  LineReader input = LineReader::of_standard_input();
  while (!brain.has_ended()) {
    const std::optional<TextLine> line = input.next();
    if (!line) return;
    if (const auto answer = brain.handle_line(line->text)) print_line(stdout, "{}", *answer);
  }
}

int run(std::string_view option) {
  if (option == "--version") {
    print_line(stdout, "pbrain-tictactoe " TICTACTOE_VERSION);
  } else if (option == "--help" || option == "-h") {
    print_line(stdout,
               "Plays five in a row by the Gomocup protocol, on standard input and output.\n"
               "Give its path to a tournament manager, such as `tictactoe arena`.");
  } else {
    answer_commands();
  }
  return 0;
}

}  // namespace
}  // namespace ttt

int main(int argc, char** argv) {
  return ttt::exit_status_of("pbrain-tictactoe", [&] { return ttt::run(argc > 1 ? argv[1] : ""); });
}
