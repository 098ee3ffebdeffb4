#include "arena/interrupt_handler.hpp"

#include <csignal>

namespace ttt {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

}  // namespace

void install_interrupt_handler() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // Keep ignoring a signal that was already ignored, as under nohup.
    if (std::signal(signal, [](int /*signal*/) { is_interrupted = 1; }) == SIG_IGN) {
      std::signal(signal, SIG_IGN);
    }
  }
}

void throw_if_interrupted() {
  if (is_interrupted != 0) throw Interrupted();
}

}  // namespace ttt
