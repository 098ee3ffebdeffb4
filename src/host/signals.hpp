#pragma once

#include <csignal>

namespace ttt {

/// Whether the program was told to ignore `signal`, as `nohup` does with SIGHUP.
inline bool is_ignored(int signal) {
  struct sigaction action{};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace ttt
