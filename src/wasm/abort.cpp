// Where the C++ library would print a message and abort, match.wasm only traps, which the page
// reports. The library's own versions would bring all of printf with them.

#include <cstdlib>
#include <string>

/// libc++ has declared this function `noexcept` since version 20.
constexpr bool is_abort_noexcept = noexcept(std::__libcpp_verbose_abort(""));

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): their given names.
// NOLINTNEXTLINE(modernize-avoid-variadic-functions)
void std::__libcpp_verbose_abort(const char* /*format*/, ...) noexcept(is_abort_noexcept) {
  std::abort();
}

extern "C" void __cxa_pure_virtual() { std::abort(); }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
