// The parts of the game's screen that a first visit does not begin with.

export { StatusControls } from "../../components/status/status-controls";
export { BoardEffects } from "./board-effects";
export { LazyDialog } from "./lazy-dialog";
export { NewSticker } from "./new-sticker";
