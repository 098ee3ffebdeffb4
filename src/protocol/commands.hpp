#pragma once

#include "match/step.hpp"
#include "protocol/fields.hpp"

namespace ttt {

/// Reads a command such as `{"type":"play","cell":"b2","turnId":7}`.
Command read_command(const Fields& fields);

}  // namespace ttt
