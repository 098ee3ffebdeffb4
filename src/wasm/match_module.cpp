#include "protocol/json_reader.hpp"
#include "protocol/match_request.hpp"
#include "wasm/abi.hpp"

namespace ttt {

std::size_t max_request_bytes() { return max_json_bytes; }

std::string answer(std::string_view request) { return answer_match_request(request); }

}  // namespace ttt
