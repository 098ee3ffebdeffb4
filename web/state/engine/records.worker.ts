import url from "../../../build/wasm/records.wasm?url";
import { answerMessages } from "./answer-messages";

answerMessages(url);
