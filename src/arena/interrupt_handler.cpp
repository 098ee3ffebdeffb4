#include "arena/interrupt_handler.hpp"

#include <csignal>

#include "host/clock.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

}  // namespace

void install_interrupt_handler() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (!is_ignored(signal)) std::signal(signal, [](int /*signal*/) { is_interrupted = 1; });
  }
}

void throw_if_interrupted() {
  if (is_interrupted != 0) throw Interrupted();
}

Millis interruptible_time() {
  return steady_time() + (is_interrupted != 0 ? longest_interruptible_time : Millis(0));
}

}  // namespace ttt
