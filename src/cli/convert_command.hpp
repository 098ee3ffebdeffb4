#pragma once

#include <cstdint>

#include "cli/batch.hpp"

namespace ttt {

enum class RecordFormat : std::uint8_t { Notation, Pos, Sgf };

struct ConvertOptions {
  /// Its `file` is read as whole records too.
  BatchOptions batch;
  RecordFormat format = RecordFormat::Notation;
};

/// `tictactoe convert`
int run_convert(const ConvertOptions& options);

}  // namespace ttt
