#include "online/log.hpp"

#include <cstdio>
#include <ctime>
#include <map>
#include <mutex>
#include <string>

#include <fmt/chrono.h>

#include "host/clock.hpp"

namespace ttt {

void log_line(std::string_view text) {
  const std::string line = fmt::format("{:%FT%TZ} {}\n", fmt::gmtime(std::time(nullptr)), text);
  std::fputs(line.c_str(), stderr);
}

void log_throttled(std::string_view text) {
  static std::mutex mutex;
  static std::map<std::string, Millis> quiet_until;
  const std::scoped_lock lock(mutex);
  Millis& until = quiet_until[std::string(text)];
  if (steady_time() < until) return;
  until = steady_time() + std::chrono::minutes(1);
  log_line(text);
}

}  // namespace ttt
