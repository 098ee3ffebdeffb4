#include "arena/interruption.hpp"

#include <csignal>

namespace ttt {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

}  // namespace

void defer_interruptions() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // A signal that is ignored, as under nohup, stays so.
    if (std::signal(signal, [](int /*signal*/) { is_interrupted = 1; }) == SIG_IGN) {
      std::signal(signal, SIG_IGN);
    }
  }
}

void throw_if_interrupted() {
  if (is_interrupted != 0) throw Interrupted();
}

}  // namespace ttt
