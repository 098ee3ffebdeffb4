#include "arena/interrupt_handler.hpp"

#include <csignal>

#include "host/clock.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

volatile std::sig_atomic_t is_interrupted = 0;

void handle_interrupts_by(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (!is_ignored(signal)) std::signal(signal, handler);
  }
}

}  // namespace

InterruptHandler::InterruptHandler() {
  handle_interrupts_by([](int /*signal*/) { is_interrupted = 1; });
}

InterruptHandler::~InterruptHandler() {
  // After an interrupt, a second one must not cut short the ending of the child processes.
  if (is_interrupted == 0) handle_interrupts_by(SIG_DFL);
}

void throw_if_interrupted() {
  if (is_interrupted != 0) throw Interrupted();
}

Millis interruptible_time() {
  return steady_time() + (is_interrupted != 0 ? longest_interruptible_time : Millis(0));
}

}  // namespace ttt
