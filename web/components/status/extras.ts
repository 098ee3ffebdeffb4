// All of the status line that a first visit does not begin with.

export { Speech } from "../../state/sound/speech";
export { hintSentence } from "./hint-sentence";
export { spokenSentence } from "./spoken-sentence";
