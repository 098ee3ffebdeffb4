// Where the C++ library would print a message and abort, a module only traps, which the page
// reports. The library's own versions would bring all of printf with them.

#include <cstdlib>
#include <string>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): their given names.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { std::abort(); }

extern "C" void __cxa_pure_virtual() { std::abort(); }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
