#pragma once

#include <string_view>

namespace ttt {

struct FileKind {
  std::string_view content_type;
  /// False for formats that are compressed already.
  bool is_compressible = false;
};

/// Goes by the name's ending, in either case.
FileKind kind_of_file(std::string_view name);

}  // namespace ttt
