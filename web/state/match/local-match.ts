import { effect, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import { askMatch, stepMatch } from "../../foundation/core/core";
import type {
  Actor,
  Command,
  MatchReply,
  Milliseconds,
  Pending,
  SettingsChange,
  View,
} from "../../foundation/core/protocol";
import { deferredSignal } from "../../foundation/ui/after-paint";
import { isMatchVisible, isTabVisible } from "../navigation/visibility";
import { StoredText, type Validity } from "../storage/stored-text";
import { Lead } from "./lead";
import { type News, NewsFeed } from "./news";
import { Roboto } from "./roboto";

/** If the leading window is this late with a move or a tick, it is taken to have crashed. */
const LEADERS_GRACE: Milliseconds = 5000;

/**
 * Runs the match on this device. The core makes every decision. This class passes it the save, the
 * time and each command, stores the result, and schedules the timers and Roboto's moves.
 */
export class LocalMatch {
  /** The current view. The board and the status line read this, so that a tap shows at once. */
  readonly latest: Signal<View>;
  /** The same view, but one frame late after a move. The rest of the page reads this. */
  readonly view: ReadonlySignal<View>;
  /** Read events from here, not from the views. */
  readonly news: ReadonlySignal<News | null>;

  #feed: NewsFeed;
  #lead = new Lead(() => this.#reload());
  #roboto = new Roboto((move) => this.#sendIfLeading(move, "computer"));
  #stored = new StoredText("tictactoe.match", validate);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isClosing = false;
  #hasLed = false;

  constructor() {
    this.latest = signal(this.#step(null).view);
    this.view = deferredSignal(this.latest, ({ events }) => events[0]?.kind === "moved");
    this.#feed = new NewsFeed(this.latest);
    this.news = this.#feed.current;

    this.#stored.watch(() => this.#reload());
    addEventListener("focus", () => this.#takeLead());
    addEventListener("pagehide", () => {
      this.#isClosing = true;
      this.#leave();
    });
    addEventListener("pageshow", () => {
      this.#isClosing = false;
      this.#reload();
    });
    effect(() => {
      // Read both signals: Roboto keeps playing behind a dialog, but not in a hidden tab.
      void isMatchVisible.value;
      const isHere = isTabVisible.value;
      untracked(() => (isHere ? this.#takeLead() : this.#leave()));
    });
  }

  send(command: Command): void {
    if (!this.#lead.isMine) this.#takeLead();
    this.#apply(command);
  }

  configure(change: SettingsChange): void {
    this.send({ type: "configure", ...change });
  }

  /** The player has seen a hint or the outcomes. Only the window in use says so. */
  noteHelp(): void {
    this.#sendIfLeading({ type: "note-help" });
  }

  /** The match as text, for `restoreScores`. */
  get save(): string | null {
    return this.#stored.read();
  }

  /** Puts the scores of an earlier save in place of today's, if that save can be read. */
  restoreScores(scoresFrom: string): void {
    const reply = askMatch({ save: this.save, scoresFrom });
    if (!("error" in reply)) this.#stored.write(reply.save);
    this.#reload();
  }

  get #isPresent(): boolean {
    return isTabVisible.peek() && !this.#isClosing;
  }

  #takeLead(): void {
    if (!this.#isPresent) return;
    const wasMine = this.#lead.isMine;
    this.#lead.take();
    const { deadline } = this.#step(null).pending;
    // A page that closes pauses the match, so a running clock was left by one that was killed.
    if (!wasMine && deadline !== null && (!this.#hasLed || deadline < Date.now())) {
      this.#apply({ type: "reopen" });
    }
    this.#hasLed = true;
    this.#reload();
  }

  #leave(): void {
    if (this.#lead.isMine) this.#apply({ type: "pause" });
    this.#lead.giveUp();
    this.#reload();
  }

  /** Reads the match, which another window may have changed. The leader pauses or resumes it. */
  #reload(): void {
    if (this.#isPresent && this.#lead.isFree) this.#lead.take();
    const reply = this.#step(null);
    const { paused, turnId } = reply.view;
    const wasChangedElsewhere = turnId !== this.latest.peek().turnId;
    this.#show(reply);
    if (wasChangedElsewhere) this.#feed.forget();
    if (this.#isPresent && this.#lead.isMine && paused === isMatchVisible.peek()) {
      this.#apply({ type: paused ? "resume" : "pause" });
    }
  }

  #sendIfLeading(command: Command, actor?: Actor): void {
    if (this.#lead.isMine) this.#apply(command, actor);
    else this.#reload();
  }

  #apply(command: Command, actor?: Actor): void {
    const reply = this.#step(command, actor);
    this.#show(reply);
    this.#feed.add(reply.view.events);
  }

  #show({ view, pending }: MatchReply): void {
    if (!isSameView(view, this.latest.peek())) this.latest.value = view;
    this.#schedule(pending);
  }

  #schedule({ deadline, think }: Pending): void {
    clearTimeout(this.#timer);
    const leads = this.#isPresent && this.#lead.isMine;
    const { unsureFor } = this.#lead;
    this.#roboto.handle(
      leads && think ? { ...think, pause: Math.max(think.pause, unsureFor) } : null,
    );
    const wait = deadline === null ? undefined : deadline - Date.now();
    if (leads && wait !== undefined) {
      const tick = (): void => this.#sendIfLeading({ type: "tick" });
      this.#timer = setTimeout(tick, Math.max(wait, unsureFor));
    }
    const leadersWait = think?.pause ?? wait;
    if (!leads && isMatchVisible.peek() && leadersWait !== undefined) {
      // Two timers, because after a sleep the first is due at the same moment as the leader's.
      this.#timer = setTimeout(() => {
        this.#timer = setTimeout(() => this.#takeLead(), LEADERS_GRACE);
      }, leadersWait);
    }
  }

  #step(command: Command | null, actor: Actor = "local"): MatchReply {
    const save = this.#stored.read();
    const reply = stepMatch({ save, command, actor });
    // A window that only looks must not write: it might overwrite a move that is on its way to it.
    if (command || save === null) this.#stored.write(reply.save);
    return reply;
  }
}

function validate(save: string): Validity {
  const answer = askMatch({ save });
  if (!("error" in answer)) return "valid";
  return answer.error === "newer-save" ? "newer" : "damaged";
}

function isSameView(a: View, b: View): boolean {
  return a.revision === b.revision && a.position === b.position;
}
