#include "arena/bot_command.hpp"

#include <utility>

#include <fmt/format.h>

#include "host/failure.hpp"
#include "host/program_path.hpp"

namespace ttt {
namespace {

std::vector<std::string> words_of_command(const std::string& text) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (quote != 0 && letter == quote) {
      quote = 0;
    } else {
      const bool is_escape = quote == 0 && letter == '\\' && at + 1 < text.size();
      words.back() += is_escape ? text[++at] : letter;
    }
  }
  if (quote != 0)
    throw UsageError(fmt::format("a {} is not closed in the command {}", quote, text));
  return words;
}

}  // namespace

std::optional<BotCommand> BotCommand::read(const std::string& text) {
  if (is_program(text)) return BotCommand{text};
  const std::vector<std::string> words = words_of_command(text);
  if (words.empty()) return std::nullopt;
  std::optional<std::filesystem::path> program = find_program(words.front());
  if (!program && is_program(words.front())) program = words.front();
  if (!program) return std::nullopt;
  return BotCommand{*program, {words.begin() + 1, words.end()}};
}

std::string BotCommand::name() const {
  std::string name = program.filename();
  for (const std::filesystem::path argument : arguments) name += ' ' + argument.filename().string();
  return name.substr(0, name.find_first_of("\r\n"));
}

std::string advice_on_running(const std::string& text) {
  if (!text.ends_with(".py") || !std::filesystem::exists(text)) return "";
  return fmt::format("; name its interpreter too, as in \"python3 {}\"", text);
}

}  // namespace ttt
