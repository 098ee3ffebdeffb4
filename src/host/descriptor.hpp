#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace ttt {

/// Owns a file descriptor, and closes it when destroyed.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Throws UsageError with the cause.
Descriptor open_for_reading(const std::string& path);

/// In bytes. Nothing for a pipe or a terminal.
std::optional<std::size_t> regular_file_size(int descriptor);

/// Waits until some bytes arrive, not until `buffer` is full. Returns their count, or 0 at the end.
std::size_t read_some(int descriptor, std::span<char> buffer);

}  // namespace ttt
