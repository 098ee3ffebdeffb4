import plainUrl from "../../../build/wasm/engine.wasm?url";
import simdUrl from "../../../build/wasm/engine-simd.wasm?url";
import { hasSimd } from "../../foundation/core/simd";
import { answerMessages } from "./answer-messages";

answerMessages(hasSimd() ? simdUrl : plainUrl);
