// What this browser keeps of each tournament that it has created or joined: the secret token that
// makes it the teacher, or one of the players.

import * as v from "valibot";
import type { Milliseconds } from "../../foundation/core/protocol";
import type { RecordFormat } from "../storage/record-format";
import { storedRecord } from "../storage/stored-record";
import { TOKEN } from "./tickets";

const HOUR: Milliseconds = 3_600_000;
/** Much longer than the server's eight days, because any visitor can keep a tournament alive. */
const KEPT_FOR = 30 * 24 * HOUR;
const MAX_TICKETS = 50;

const SCHEMA = v.object({
  tickets: v.array(
    v.object({
      code: v.string(),
      token: TOKEN,
      usedAt: v.pipe(v.number(), v.finite()),
      /** Missing until the server has said that the token is one or the other. */
      role: v.optional(v.picklist(["teacher", "pupil"])),
    }),
  ),
});

type ClassTickets = v.InferOutput<typeof SCHEMA>;
export type ClassTicket = ClassTickets["tickets"][number];

export const TOURNAMENTS_FORMAT: RecordFormat<ClassTickets> = { schema: SCHEMA, upgrades: [] };

const record = storedRecord("tictactoe.tournaments", TOURNAMENTS_FORMAT, { tickets: [] });

export function classTicketFor(code: string): ClassTicket | undefined {
  return record.current.peek().tickets.find((ticket) => ticket.code === code);
}

export function keepClassTicket(ticket: Omit<ClassTicket, "usedAt">): void {
  const usedAt = Date.now();
  record.update(({ tickets }) => {
    const others = tickets.filter(
      (each) => each.code !== ticket.code && usedAt - each.usedAt < KEPT_FOR,
    );
    return { tickets: [{ ...ticket, usedAt }, ...others].slice(0, MAX_TICKETS) };
  });
}

/** The tournaments to offer a way back to: a teacher's of this week, and a pupil's of this lesson. */
export function recentClasses(): ClassTicket[] {
  const within = { teacher: 7 * 24 * HOUR, pupil: HOUR };
  return record.current.value.tickets
    .filter(({ role, usedAt }) => role && Date.now() - usedAt < within[role])
    .slice(0, 3);
}
