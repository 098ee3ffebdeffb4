// What this browser keeps of each tournament that it has created or joined: the secret token that
// makes it the teacher, or one of the players.

import * as v from "valibot";
import { CHARACTERS, type Character, type Milliseconds } from "../../foundation/core/protocol";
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
      hasEnded: v.optional(v.boolean()),
      animal: v.optional(v.picklist(CHARACTERS)),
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

const isWithin = (time: Milliseconds, { usedAt }: ClassTicket): boolean =>
  Date.now() - usedAt < time;

/** The tournament of this lesson that this browser has created or joined, and not seen end. */
export function currentClass(): ClassTicket | undefined {
  return record.current.value.tickets.find(
    (ticket) => ticket.role && !ticket.hasEnded && isWithin(HOUR, ticket),
  );
}

/** The animal that this browser's pupil has been earlier in this lesson. */
export function recentAnimal(): Character | undefined {
  const { tickets } = record.current.peek();
  return tickets.find((ticket) => ticket.animal && isWithin(HOUR, ticket))?.animal;
}

/** The tournaments to offer a way back to: a teacher's of this week, and a pupil's current one. */
export function recentClasses(): ClassTicket[] {
  const isOffered = (ticket: ClassTicket): boolean =>
    ticket.role === "teacher" ? isWithin(7 * 24 * HOUR, ticket) : ticket === currentClass();
  return record.current.value.tickets.filter(isOffered).slice(0, 3);
}
