#include "host/descriptor.hpp"

#include <cerrno>
#include <cstring>

#include <fmt/core.h>
#include <unistd.h>

#include "host/failure.hpp"

namespace ttt {

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

std::size_t read_some(int descriptor, std::span<char> buffer) {
  for (;;) {
    const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) {
      throw Failure(fmt::format("cannot read the input: {}", std::strerror(errno)));
    }
  }
}

}  // namespace ttt
