import { batch, signal } from "@preact/signals";
import { joinLink } from "../../components/share/links";
import type {
  ClientMessage,
  ServerMessage,
  Tournament,
  TournamentCommand,
} from "../../foundation/core/room-protocol";
import { replaceHistoryEntry } from "../../state/navigation/navigation";
import type { TournamentRoute } from "../../state/navigation/routes";
import { isTabVisible } from "../../state/navigation/visibility";
import { classTicketFor, keepClassTicket } from "../../state/rooms/class-tickets";
import { backoff } from "../online/backoff";
import { randomHex } from "../online/random-hex";
import { RoomSocket } from "../online/room-socket";

type Request = Extract<ClientMessage, { type: "tournament-command" }>;

/** Holds the server's view of one tournament, and sends its commands until they are answered. */
export class TournamentSession {
  /** Null before the first message, and after a fatal error. */
  readonly tournament = signal<Tournament | null>(null);
  readonly socket: RoomSocket;
  /** It also holds a pupil's seat in each game. */
  token: string;
  /** When the latest view came, by `Date.now`. */
  receivedAt = 0;

  #route: TournamentRoute;
  #unanswered = signal<Request[]>([]);
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #stopWatching: (() => void) | undefined;

  /** Without a code, `route` has the options and the token of a tournament to create. */
  constructor(route: TournamentRoute) {
    this.#route = route;
    this.token = route.token ?? classTicketFor(route.code ?? "")?.token ?? randomHex(16);
    this.socket = new RoomSocket({
      isBackground: false,
      firstMessage: () => this.#entryMessage(),
      onEntered: () => this.#resend(),
      isOnTheClock: () => Boolean(this.tournament.peek()?.timeLeft),
      onMessage: (message) => batch(() => this.#receive(message)),
      onFatalError: (error) => {
        this.tournament.value = null;
        if (error !== "code-taken") return;
        this.token = randomHex(16);
        this.socket.open();
      },
    });
  }

  /** A pupil whose screen is off, or shows something else, leaves, and so is not paired. */
  open(): void {
    this.socket.open();
    this.#stopWatching = isTabVisible.subscribe((isVisible) => {
      if (!this.tournament.peek()?.you) return;
      if (isVisible) this.socket.open();
      else this.socket.close();
    });
  }

  close(): void {
    clearTimeout(this.#retryTimer);
    this.#stopWatching?.();
    this.socket.close();
  }

  linkTo({ code }: Tournament): string {
    return joinLink(code, this.socket.service?.addresses?.[0]);
  }

  send(command: TournamentCommand): void {
    const request: Request = { type: "tournament-command", id: randomHex(8), command };
    this.#unanswered.value = [...this.#unanswered.peek(), request];
    this.socket.send(request);
  }

  isSending(type: TournamentCommand["type"]): boolean {
    return this.#unanswered.value.some(({ command }) => command.type === type);
  }

  #entryMessage(): ClientMessage {
    const { code, options } = this.#route;
    return options && !code
      ? { type: "create-tournament", token: this.token, options }
      : { type: "open-tournament", token: this.token, code: code ?? "" };
  }

  #resend(): void {
    for (const request of this.#unanswered.peek()) this.socket.send(request);
  }

  /** Once, however many commands were put off. */
  #resendSoon(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => this.#resend(), backoff(1));
  }

  #receive(message: ServerMessage): void {
    if (message.type === "tournament") this.#show(message);
    if (message.type === "error" && message.retry) this.#resendSoon();
    else if (message.type === "tournament-ack" || message.type === "error")
      this.#unanswered.value = this.#unanswered.peek().filter(({ id }) => id !== message.id);
  }

  /** The first view stores the token, and only a view has Join, so a lost answer costs no place. */
  #show(tournament: Tournament): void {
    const { code, teacher, you, phase } = tournament;
    const { token } = this;
    const before = this.tournament.peek();
    if (!before || Boolean(you) !== Boolean(before.you) || phase !== before.phase) {
      keepClassTicket({
        code,
        token,
        ...((teacher || you) && { role: teacher ? "teacher" : "pupil" }),
        ...(you && { animal: you.character }),
        ...(phase === "ended" && { hasEnded: true }),
      });
    }
    if (this.#route.code !== code || this.#route.token !== token) {
      this.#route = { ...this.#route, code, token };
      replaceHistoryEntry(this.#route);
    }
    this.receivedAt = Date.now();
    this.tournament.value = tournament;
  }
}
