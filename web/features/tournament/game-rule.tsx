import type { JSX } from "preact";
import { drawingOf } from "../../foundation/core/core";
import type { Variant } from "../../foundation/core/protocol";
import type { Tournament } from "../../foundation/core/room-protocol";
import { openDialog } from "../../state/navigation/dialogs";
import { anonymousPlayers } from "../../state/players/players";
import { RuleButton, RuleDialog } from "../help/rule-dialog";

export function gameOf({ options }: Tournament): Variant {
  return drawingOf(options.board).board.variant;
}

/** For a header: the button that shows the game's rule, unless that is the standard one. */
export function GameRule({ game }: { game: Variant }): JSX.Element | null {
  if (game === "standard") return null;
  return (
    <>
      <RuleButton />
      {openDialog.value === "rule" && <RuleDialog game={game} players={anonymousPlayers()} />}
    </>
  );
}
