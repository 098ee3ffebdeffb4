#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/reader.hpp"
#include "support/positions.hpp"

namespace ttt::records {

inline ReadOptions options_with(std::string_view board) {
  return board.empty() ? ReadOptions() : ReadOptions{position_of(board)};
}

/// Each record in our notation, or each error with its line, parted by ` | `.
inline std::string reading_of(std::string_view text, std::string_view board = "") {
  std::string all;
  read_records(text, options_with(board), [&](const Result<Record, RecordError>& record) {
    if (!all.empty()) all += " | ";
    all += record ? to_string(record->game)
                  : "line " + std::to_string(record.error().line) + ": " + describe(record.error());
  });
  return all;
}

/// The records that can be read.
inline std::vector<Record> records_in(std::string_view text, std::string_view board = "") {
  std::vector<Record> records;
  read_records(text, options_with(board), [&](const Result<Record, RecordError>& record) {
    if (record) records.push_back(*record);
  });
  return records;
}

}  // namespace ttt::records
