#include "host/record_file.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "host/descriptor.hpp"
#include "host/output.hpp"
#include "host/text_decoder.hpp"
#include "records/reader.hpp"

namespace ttt {

RecordText read_record_file(const std::string& path) {
  const Descriptor file = path == "-" ? Descriptor() : open_for_reading(path);
  const int descriptor = file.is_open() ? file.number() : STDIN_FILENO;
  const auto refuse_beyond_limit = [](std::size_t bytes) {
    if (bytes <= max_record_file_bytes) return;
    throw Failure(fmt::format("a file of records may take at most {} MB; split it into several",
                              max_record_file_bytes >> 20));
  };
  refuse_beyond_limit(regular_file_size(descriptor).value_or(0));

  std::string bytes;
  std::array<char, 65'536> buffer{};
  while (const std::size_t count = read_some(descriptor, buffer)) {
    refuse_beyond_limit(bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  return {decode_text(std::move(bytes)), file.is_open() ? path : ""};
}

void for_each_record(const RecordText& source, const std::optional<BoardOption>& board,
                     const RecordHandler& handle) {
  const auto place_of = [&](int line) {
    return fmt::format("{}{}line {}", source.path, source.path.empty() ? "" : ", ", line);
  };
  std::set<std::string> noted;
  const auto visit = [&](const Result<records::Record, records::RecordError>& record) {
    if (!record) {
      handle(explain(record.error()), place_of(record.error().line));
      return;
    }
    for (const std::string& note : notes_on(*record)) {
      if (noted.insert(note).second)
        print_line(stderr, "Note: {} {}.", place_of(record->line), note);
    }
    handle(*record, place_of(record->line));
  };
  records::read_records(source.text, {empty_position_of(board)}, visit);
}

}  // namespace ttt
