#include "host/position_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>

#include "host/failure.hpp"
#include "rules/scanner.hpp"

namespace ttt {
namespace {

Descriptor open_for_reading(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw UsageError(fmt::format("cannot read {}: it is a folder", path));
  }
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) {
    throw UsageError(fmt::format("cannot read {}: {}", path, std::strerror(errno)));
  }
  return file;
}

/// A spreadsheet saves an empty row as its separators, so those count as blank too.
bool is_blank(std::string_view text) {
  Scanner scanner(text);
  scanner.skip_separators();
  return scanner.at_end();
}

}  // namespace

PositionFile::PositionFile(const std::string& path)
    : path_(path),
      file_(path == "-" ? Descriptor() : open_for_reading(path)),
      lines_(file_.is_open() ? LineReader::of_descriptor(file_.number())
                             : LineReader::of_standard_input()) {}

std::optional<TextLine> PositionFile::next() {
  while (std::optional<TextLine> line = lines_.next()) {
    if (const std::size_t comment = line->text.find('#'); comment != std::string::npos) {
      line->text.resize(comment);
      line->is_truncated = false;
    }
    // Spreadsheets put double quotes around their cells.
    std::ranges::replace(line->text, '"', ' ');
    if (line->is_truncated || !is_blank(line->text)) return line;
  }
  return std::nullopt;
}

std::string PositionFile::place_of(const TextLine& line) const {
  return fmt::format("{}line {}", file_.is_open() ? path_ + ", " : "", line.number);
}

Result<Position, std::string> read_position(const TextLine& line) {
  if (line.is_truncated)
    return fmt::format("a line may take at most {} bytes", LineReader::max_line_bytes);
  auto position = parse_position(line.text);
  if (!position) return describe(position.error());
  return std::move(*position);
}

Result<Position, std::string> read_unfinished_position(const TextLine& line) {
  auto position = read_position(line);
  if (!position || !position->is_finished()) return position;
  if (const std::optional<Mark> winner = position->winner()) {
    return fmt::format("the game is over: {} has won", to_string(*winner));
  }
  return std::string("the game is over: the board is full");
}

}  // namespace ttt
