// All of the board that a first visit does not begin with.

import "./annotations.css";
import "./large-board.css";
import "./other-games.css";
import "./win.css";

export { Coordinates } from "./coordinates";
export { GamePicture } from "./game-picture";
export { Overlays, Underlays } from "./layers";
export { causeOfEnd, describeGame } from "./other-game-sentences";
export { describeOutcome, OutcomeBadge } from "./outcome-badge";
export {
  describeCapture,
  describeInSmallBoard,
  whereToPlay,
  whyResting,
} from "./small-board-sentences";
export { THEME_STROKES } from "./theme-strokes";
export { cellMeantByThumb } from "./thumb-reach";
export { Zoom } from "./zoom";
