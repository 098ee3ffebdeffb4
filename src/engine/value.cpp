#include "engine/value.hpp"

namespace ttt {

std::string_view to_string(Value value) {
  switch (value) {
    case Value::Loss: return "loss";
    case Value::Draw: return "draw";
    case Value::Win: return "win";
    case Value::Unknown: return "unknown";
  }
  return {};
}

}  // namespace ttt
