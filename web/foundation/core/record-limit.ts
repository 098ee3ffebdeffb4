/** How much text records.wasm reads: `max_record_text_bytes` in src/protocol/record_questions.hpp. */
export const MAX_RECORD_MEGABYTES = 16;
