import { signal } from "@preact/signals";
import { isLoopback } from "../../components/share/links";
import type { Milliseconds } from "../../foundation/core/protocol";
import type {
  ClientMessage,
  Entrance,
  RoomError,
  ServerMessage,
  Service,
} from "../../foundation/core/room-protocol";
import { backoff } from "./backoff";
import { findService, socketAddress } from "./service-info";

export type Trouble = "no-server" | "offline" | "unreachable" | "refused" | RoomError["error"];

/** After this much silence the server is pinged. */
const QUIET: Milliseconds = 15_000;
/** A link that owes an answer for this long is taken for dead. */
const PATIENCE: Milliseconds = 8000;
/** A browser never says why a handshake failed, so a refusal shows only by repeating itself. */
const REFUSALS = 3;

interface Listener {
  /** The first message of each connection. */
  entrance(): Entrance;
  /** The room has been entered, at first or again. */
  entered(): void;
  /** A player's move clock was running at the latest news. */
  isOnTheClock(): boolean;
  heard(message: ServerMessage): void;
  /** No further try would help. */
  ended(trouble: Trouble): void;
}

/** A WebSocket into one room, which finds out when it is dead and comes back by itself. */
export class RoomSocket {
  readonly trouble = signal<Trouble | null>(null);
  service: Service | null = null;

  #listener: Listener;
  #socket: WebSocket | undefined;
  /** Stays open until its successor is in, so that the other side does not see us leave. */
  #retiring: WebSocket | undefined;
  #isIn = false;
  #isOwedAnswer = false;
  #failures = 0;
  #refusals = 0;
  /** `onLine` is only a guess, and says nothing about a server on this computer. */
  #trustsOnLine = !isLoopback(location.href);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt = new AbortController();
  #life = new AbortController();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  open(): void {
    this.#life.abort();
    this.#life = new AbortController();
    const until = { signal: this.#life.signal };
    // Even a link that survived a sleep holds old messages, whose clocks would be wrong.
    const renew = (): void => void (document.hidden || this.#connect());
    document.addEventListener("visibilitychange", renew, until);
    for (const change of ["online", "offline"])
      addEventListener(change, () => this.#connect(), until);
    void this.#connect();
  }

  /** Tries at once, whatever the browser believes about the network. */
  insist(): void {
    this.#trustsOnLine = false;
    this.open();
  }

  close(): void {
    this.#life.abort();
    this.#hangUp();
  }

  /** Does nothing outside the room: what matters is sent again on entering. */
  send(message: ClientMessage): void {
    if (!this.#isIn) return;
    this.#socket?.send(JSON.stringify(message));
    if (!this.#isOwedAnswer) this.#awaitAnswer();
  }

  async #connect(): Promise<void> {
    const working = this.#isIn ? this.#socket : undefined;
    if (working) this.#socket = undefined;
    this.#hangUp();
    this.#retiring = working;
    if (this.#trustsOnLine && !navigator.onLine) {
      this.#hangUp();
      this.trouble.value = "offline";
      return;
    }

    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#awaitAnswer();
    // Asking again after a failure tells a server that is down from one that turns the socket away.
    if (!this.service?.rooms || this.#failures > 0) {
      const service = await findService(signal);
      if (signal.aborted) return;
      if (!service) {
        this.#refusals = 0;
        return this.#fail("unreachable");
      }
      this.service = service;
      if (!service.rooms) return this.#end("no-server");
      this.#awaitAnswer();
    }
    this.#dial(signal);
  }

  #dial(signal: AbortSignal): void {
    const socket = new WebSocket(socketAddress());
    this.#socket = socket;
    let hasOpened = false;
    const opened = (): void => {
      hasOpened = true;
      this.#refusals = 0;
      socket.send(JSON.stringify(this.#listener.entrance()));
      this.#awaitAnswer();
    };
    const closed = (): void =>
      this.#fail(!hasOpened && ++this.#refusals >= REFUSALS ? "refused" : "unreachable");
    socket.addEventListener("open", opened, { signal });
    socket.addEventListener("close", closed, { signal });
    socket.addEventListener("message", ({ data }) => this.#hear(JSON.parse(data)), { signal });
  }

  #hear(message: ServerMessage): void {
    this.#isOwedAnswer = false;
    this.#after(QUIET, () => this.send({ type: "ping" }));
    if (message.type === "error" && !(message.id && message.retry)) {
      if (message.retry) this.#fail(message.error);
      else this.#end(message.error);
      return;
    }
    this.#listener.heard(message);
    if (message.type !== "room" || this.#isIn) return;
    this.#isIn = true;
    this.#failures = 0;
    this.#retiring?.close();
    this.trouble.value = null;
    this.#listener.entered();
  }

  #awaitAnswer(): void {
    this.#isOwedAnswer = true;
    this.#after(PATIENCE, () => this.#fail("unreachable"));
  }

  #fail(trouble: Trouble): void {
    this.#hangUp();
    this.trouble.value = trouble === "unreachable" && !navigator.onLine ? "offline" : trouble;
    this.#after(backoff(this.#failures++, this.#listener.isOnTheClock()), () => this.#connect());
  }

  #end(trouble: Trouble): void {
    this.close();
    this.trouble.value = trouble;
    this.#listener.ended(trouble);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#socket?.close();
    this.#retiring?.close();
    this.#isIn = false;
  }

  /** Only one thing is ever awaited: an answer, the time for a ping, or the next try. */
  #after(time: Milliseconds, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, time);
  }
}
