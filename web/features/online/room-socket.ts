import { signal } from "@preact/signals";
import { isLoopback } from "../../foundation/core/loopback";
import type { Milliseconds } from "../../foundation/core/protocol";
import type {
  ClientMessage,
  RoomError,
  ServerMessage,
  Service,
} from "../../foundation/core/room-protocol";
import { backoff } from "./backoff";
import { fetchServiceInfo, socketUrl } from "./service-info";

/** The message that enters a room. The page always sends a token. */
export type EntryMessage = Extract<ClientMessage, { type: "create" | "open" }> & { token: string };

export type ConnectionError =
  "no-server" | "offline" | "unreachable" | "refused" | RoomError["error"];

/** Whether the room or the tournament itself is lost, so that no later try can succeed. */
export function isGone(error: ConnectionError | null): boolean {
  return /^(no-such|damaged)-/.test(error ?? "");
}

/** After this much silence the server is pinged. It is short enough to save a turn on the clock. */
const PING_AFTER: Milliseconds = 1500;
const PING_AFTER_OUT_OF_SIGHT: Milliseconds = 15_000;
/** If a pong takes this long, the connection is treated as dead. */
const PONG_TIMEOUT: Milliseconds = 2500;
/** For each step of connecting. Later tries get twice as long, in case the network is only slow. */
const STEP_TIMEOUT: Milliseconds = 4000;
/**
 * Browsers do not say why a handshake failed, so this many failures in a row count as a refusal.
 */
const MAX_FAILED_HANDSHAKES = 3;

interface Listener {
  /** The room is not on the screen. */
  isBackground: boolean;
  /** The first message of each connection. */
  firstMessage(): ClientMessage;
  /** Called on entering the room, and again after each reconnection. */
  onEntered(): void;
  /** Whether this device has a seat, and a move clock was running in the latest message. */
  isOnTheClock(): boolean;
  onMessage(message: ServerMessage): void;
  /** Called on an error that reconnecting cannot fix. */
  onFatalError(error: ConnectionError): void;
}

/** A WebSocket to one room or tournament, with a heartbeat and automatic reconnection. */
export class RoomSocket {
  readonly error = signal<ConnectionError | null>(null);
  service: Service | null = null;

  #listener: Listener;
  #socket: WebSocket | undefined;
  /** Stays open until the new socket is in the room, so that the opponent does not see us leave. */
  #previousSocket: WebSocket | undefined;
  #isInRoom = false;
  #failures = 0;
  #failedHandshakes = 0;
  /** `navigator.onLine` is only a guess, and does not apply to a server on this computer. */
  #trustsOnLine = !isLoopback(location.href);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt = new AbortController();
  #untilClosed = new AbortController();

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  open(): void {
    this.#untilClosed.abort();
    this.#untilClosed = new AbortController();
    const until = { signal: this.#untilClosed.signal };
    // Reconnect when the tab returns: after a sleep, queued messages would show wrong clock times.
    const renew = (): void => void (document.hidden || this.#connect());
    document.addEventListener("visibilitychange", renew, until);
    for (const change of ["online", "offline"])
      addEventListener(change, () => this.#connect(), until);
    void this.#connect();
  }

  /** Reconnects at once, even if the browser reports that it is offline. */
  retryNow(): void {
    this.#trustsOnLine = false;
    this.open();
  }

  close(): void {
    this.#untilClosed.abort();
    this.#disconnect();
  }

  /** Drops the message while disconnected. The outbox resends commands after reconnecting. */
  send(message: ClientMessage): void {
    if (this.#isInRoom) this.#socket?.send(JSON.stringify(message));
  }

  async #connect(): Promise<void> {
    const working = this.#isInRoom ? this.#socket : undefined;
    if (working) this.#socket = undefined;
    this.#disconnect();
    this.#previousSocket = working;
    if (this.#trustsOnLine && !navigator.onLine) {
      this.#disconnect();
      this.error.value = "offline";
      return;
    }

    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#awaitAnswer();
    // After a failure, an HTTP request shows whether the server is down or only refuses the socket.
    if (!this.service?.rooms || this.#failures > 0) {
      const service = await fetchServiceInfo(signal);
      if (signal.aborted) return;
      // Once there were rooms here, a static copy of the site only stands in for the server.
      if (!service || (!service.rooms && this.service?.rooms)) {
        this.#failedHandshakes = 0;
        return this.#fail("unreachable");
      }
      this.service = service;
      if (!service.rooms) return this.#end("no-server");
      this.#awaitAnswer();
    }
    this.#openSocket(signal);
  }

  #openSocket(signal: AbortSignal): void {
    const socket = new WebSocket(socketUrl());
    this.#socket = socket;
    let hasOpened = false;
    const opened = (): void => {
      hasOpened = true;
      this.#failedHandshakes = 0;
      socket.send(JSON.stringify(this.#listener.firstMessage()));
      this.#awaitAnswer();
    };
    const closed = (): void =>
      this.#fail(
        !hasOpened && ++this.#failedHandshakes >= MAX_FAILED_HANDSHAKES ? "refused" : "unreachable",
      );
    socket.addEventListener("open", opened, { signal });
    socket.addEventListener("close", closed, { signal });
    socket.addEventListener("message", ({ data }) => this.#receive(JSON.parse(data)), { signal });
  }

  #receive(message: ServerMessage): void {
    const isOutOfSight = this.#listener.isBackground || document.hidden;
    this.#setTimer(isOutOfSight ? PING_AFTER_OUT_OF_SIGHT : PING_AFTER, () => {
      this.send({ type: "ping" });
      this.#awaitAnswer(PONG_TIMEOUT);
    });
    if (message.type === "error" && !message.id) {
      if (message.retry) this.#fail(message.error);
      else this.#end(message.error);
      return;
    }
    this.#listener.onMessage(message);
    // The message may have been the reason to close.
    const isView = message.type === "room" || message.type === "tournament";
    if (!isView || this.#isInRoom || this.#untilClosed.signal.aborted) return;
    this.#isInRoom = true;
    this.#failures = 0;
    this.#previousSocket?.close();
    this.error.value = null;
    this.#listener.onEntered();
  }

  #awaitAnswer(time = STEP_TIMEOUT * (this.#failures > 1 ? 2 : 1)): void {
    this.#setTimer(time, () => this.#fail("unreachable"));
  }

  #fail(error: ConnectionError): void {
    this.#disconnect();
    this.error.value = error === "unreachable" && !navigator.onLine ? "offline" : error;
    this.#setTimer(backoff(this.#failures++, this.#listener.isOnTheClock()), () => this.#connect());
  }

  #end(error: ConnectionError): void {
    this.close();
    this.error.value = error;
    this.#listener.onFatalError(error);
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#socket?.close();
    this.#previousSocket?.close();
    this.#isInRoom = false;
  }

  /** There is one timer, which waits for an answer, the next ping or the next reconnection. */
  #setTimer(time: Milliseconds, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, time);
  }
}
