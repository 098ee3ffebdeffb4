// A room as its acknowledgements say it must be. It is the soak run's own record: no move in it was
// taken from the server's views.

import type { View } from "../../web/foundation/core/protocol";
import type { RoomCommand } from "../../web/foundation/core/room-protocol";
import { movesOf } from "./room-client";

export class Ledger {
  moves: string[] = [];
  turnId = 1;
  private earlierGames = 0;
  private rematchRequests = 0;

  /** The ledger once `command` has been carried out. */
  after(command: RoomCommand): Ledger {
    const next = Object.assign(new Ledger(), this);
    if (command.type === "play") {
      next.moves = [...this.moves, command.cell];
      next.turnId++;
    } else if (command.type === "rematch" && ++next.rematchRequests === 2) {
      next.moves = [];
      next.turnId++;
      next.earlierGames++;
      next.rematchRequests = 0;
    }
    return next;
  }

  /** How `view` differs from the record, if it does. */
  difference(view: View): string | undefined {
    const games = view.seats.one.wins + view.seats.two.wins + view.draws - Number(view.over);
    const shown = `game ${games + 1}, turn ${view.turnId}: ${movesOf(view).join(" ")}`;
    const due = `game ${this.earlierGames + 1}, turn ${this.turnId}: ${this.moves.join(" ")}`;
    if (shown === due) return undefined;
    const kind = view.turnId < this.turnId ? "lost" : "doubled or changed";
    return `A move was ${kind}. Acknowledged: ${due}. Shown: ${shown}.`;
  }
}
