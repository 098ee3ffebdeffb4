#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

/// How to start another program. No shell is involved.
struct BotCommand {
  std::filesystem::path program;
  std::vector<std::string> arguments{};

  /// The path of a program, or else a command whose words are parted by blanks, unless they are in
  /// quotes or after a backslash. Empty if it names no program. Throws UsageError at an open quote.
  static std::optional<BotCommand> read(const std::string& text);

  /// One line for reports, without folders: `python3 bot.py`.
  std::string name() const;
};

/// What to add to the message that `text` names no program, if it looks like a known mistake.
std::string advice_on_running(const std::string& text);

}  // namespace ttt
