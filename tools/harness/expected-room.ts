// The soak run's model of a room. It is built only from acknowledged commands, never from the
// server's views, so that the two can be compared.

import type { View } from "../../web/foundation/core/protocol";
import type { RoomCommand } from "../../web/foundation/core/room-protocol";
import { movesOf } from "./room-client";

export class ExpectedRoom {
  moves: string[] = [];
  turnId = 1;
  private earlierGames = 0;
  private rematchRequests = 0;

  /** The expected room once `command` has been carried out. */
  after(command: RoomCommand): ExpectedRoom {
    const next = Object.assign(new ExpectedRoom(), this);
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

  /** How `view` differs from what is expected, if it does. */
  difference(view: View): string | undefined {
    const games = view.seats.one.wins + view.seats.two.wins + view.draws - Number(view.over);
    const shown = `game ${games + 1}, turn ${view.turnId}: ${movesOf(view).join(" ")}`;
    const due = `game ${this.earlierGames + 1}, turn ${this.turnId}: ${this.moves.join(" ")}`;
    if (shown === due) return undefined;
    const kind = view.turnId < this.turnId ? "lost" : "doubled or changed";
    return `A move was ${kind}. Acknowledged: ${due}. Shown: ${shown}.`;
  }
}
