#pragma once

#include <string>

namespace ttt {

struct BackupOptions {
  std::string file;
  /// If empty, the file that `tictactoe serve` uses by default.
  std::string database;
};

/// `tictactoe backup`.
int run_backup(const BackupOptions& options);
/// `tictactoe restore`.
int run_restore(const BackupOptions& options);

}  // namespace ttt
