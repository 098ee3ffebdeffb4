#pragma once

#include "server/server.hpp"

namespace ttt {

/// `tictactoe serve`. If `options` names no site, it is looked for beside the executable. `program`
/// is argv[0].
int run_serve(ServerOptions options, const std::filesystem::path& program);

}  // namespace ttt
