#include "protocol/match_request.hpp"
#include "wasm/abi.hpp"

namespace ttt {

std::string answer(std::string_view request) { return answer_match_request(request); }

}  // namespace ttt
