// Writes the protocol's TypeScript into a folder.
//
//     protocol_types FOLDER

#include <exception>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>

#include "host/exit_status.hpp"
#include "protocol/client_messages.hpp"
#include "protocol/match_request.hpp"
#include "protocol/questions.hpp"
#include "protocol/record_questions.hpp"
#include "protocol/server_messages.hpp"
#include "protocol/typescript.hpp"
#include "rules/known_results.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// The text of each module by its name. There are four, so that the page's first load gets only
/// the lists that it needs.
std::map<std::string, std::string> print_modules() {
  TypeScriptPrinter printer;

  printer.begin_module("protocol");
  printer.add<MatchRequest, MatchReply, DrawRequest, PositionView, NotationError, RequestError>();
  // Players choose a character on one device too.
  printer.add<Character>();
  std::vector<std::string> won_boards;
  for (const Rules rules : first_player_wins()) won_boards.push_back(to_string(rules));
  printer.add_list("FIRST_PLAYER_WINS",
                   "The standard boards on which the first player can force a win.", won_boards);
  std::vector<std::string> levels;
  levels.reserve(levels_by_strength.size());
  for (const Level level : levels_by_strength) levels.emplace_back(to_string(level));
  printer.add_list("LEVELS_BY_STRENGTH", "The weakest is first.", levels, "Level");

  printer.begin_module("engine-protocol");
  printer.add_questions("Questions", Question());

  printer.begin_module("records-protocol");
  printer.add_questions("RecordQuestions", RecordQuestion());

  printer.begin_module("room-protocol");
  printer.add<ClientMessage, ServerMessage, ServiceInfo>();
  std::vector<std::string> letters;
  for (const char letter : class_code_letters) letters.emplace_back(1, letter);
  printer.add_list("CLASS_CODE_LETTERS", "A class code has six of these.", letters);

  return printer.modules();
}

void write_file(const std::string& path, const std::string& text) {
  if (!(std::ofstream(path) << text << std::flush))
    throw std::runtime_error("cannot write " + path);
}

}  // namespace
}  // namespace ttt

int main(int argc, char** argv) {
  return ttt::exit_status_of("protocol_types", [&] {
    if (argc != 2) throw ttt::UsageError("name the folder to write to");
    for (const auto& [name, text] : ttt::print_modules()) {
      ttt::write_file(fmt::format("{}/{}.ts", argv[1], name), text);
    }
    return 0;
  });
}
