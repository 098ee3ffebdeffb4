#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "host/failure.hpp"

namespace ttt {

/// Prints a line and flushes it, because a person or a program may be waiting for it.
template <class... Arguments>
void print_line(std::FILE* out, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  const std::string line = fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  if (std::fwrite(line.data(), 1, line.size(), out) != line.size() || std::fflush(out) != 0) {
    throw Failure(fmt::format("cannot write the output: {}", std::strerror(errno)));
  }
}

}  // namespace ttt
