import type { JSX } from "preact";
import { Picture } from "../../foundation/ui/picture";
import type { Player } from "../../state/players/players";
import { PORTRAITS } from "./portraits";
import { type Mood, RobotoFace } from "./roboto-face";

export function Face({ face, mood }: { face: Player["face"]; mood?: Mood }): JSX.Element {
  return face === "roboto" ? <RobotoFace mood={mood} /> : <Picture src={PORTRAITS[face]} />;
}
