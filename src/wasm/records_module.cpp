#include "protocol/json_reader.hpp"
#include "protocol/record_questions.hpp"
#include "wasm/abi.hpp"

namespace ttt {

std::size_t max_request_bytes() { return max_json_bytes + max_record_text_bytes; }

std::string answer(std::string_view request) { return answer_record_question(request); }

}  // namespace ttt
