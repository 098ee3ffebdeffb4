#pragma once

#include <string_view>

namespace ttt {

struct FileType {
  std::string_view content_type;
  /// False for formats that are compressed already.
  bool is_compressible = false;
};

/// Decides by the extension, in upper or lower case.
FileType file_type_of(std::string_view name);

}  // namespace ttt
