#pragma once

#include "server/server.hpp"

namespace ttt {

/// `tictactoe serve`. With no site in `options`, it looks beside the program, which was started
/// by the name `program`.
int run_serve(ServerOptions options, const std::filesystem::path& program);

}  // namespace ttt
