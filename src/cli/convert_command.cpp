#include "cli/convert_command.hpp"

#include <utility>

#include <unistd.h>

#include "host/exit_status.hpp"
#include "host/output.hpp"
#include "records/writer.hpp"

namespace ttt {
namespace {

/// Prints records in one format, and errors on standard error alone, so that the output can always
/// be read back.
class RecordPrinter {
 public:
  explicit RecordPrinter(RecordFormat format) : format_(format) {}

  void print(const Result<records::Record, std::string>& record, const std::string& place) {
    if (!record) {
      refuse(place, record.error());
      return;
    }
    switch (format_) {
      case RecordFormat::Notation: print_line(stdout, "{}", to_string(record->game)); break;
      case RecordFormat::Sgf: print_line(stdout, "{}", records::to_sgf(*record)); break;
      case RecordFormat::Pos: print_pos(record->game, place); break;
    }
  }

  int status() const { return status_; }

 private:
  void print_pos(const Position& game, const std::string& place) {
    const std::optional<std::string> text = records::to_pos(game);
    if (!text) {
      refuse(place, "pos cannot hold an empty board, a pass or a first move by O; use --to sgf");
      return;
    }
    // A column of single moves would be read back as one game.
    const bool is_single = game.moves().size() == 1;
    const bool follows_single = std::exchange(was_single_, is_single);
    print_line(stdout, "{}{}", is_single && follows_single ? "\n" : "", *text);
  }

  void refuse(const std::string& place, const std::string& cause) {
    status_ = failure_status;
    print_line(stderr, "tictactoe: {}: {}", place, cause);
  }

  RecordFormat format_;
  bool was_single_ = false;
  int status_ = 0;
};

}  // namespace

int run_convert(const ConvertOptions& options) {
  const BatchOptions& batch = options.batch;
  RecordPrinter printer(options.format);
  const auto print = [&](const auto& record, const std::string& place) {
    printer.print(record, place);
  };
  if (!batch.words.empty()) {
    for_each_record_in(batch.words, batch.board, print);
    return printer.status();
  }
  if (batch.file == "-" && ::isatty(STDIN_FILENO) != 0) {
    print_line(stderr, "Type or paste a record. Ctrl-D ends.");
  }
  for_each_record(read_record_file(batch.file), batch.board, print);
  return printer.status();
}

}  // namespace ttt
