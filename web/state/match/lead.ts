// Windows share one match, and only one of them may run its timers and Roboto: two would each pick
// a move, and the later would replace the earlier. The window that was used last has the lead.
// It is noted in localStorage, because plain HTTP has no Web Locks.

import type { Milliseconds } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";

const KEY = "tictactoe.lead";

/** Windows learn of each other's writes a little late, so a contested lead is unsure this long. */
const SETTLING_TIME: Milliseconds = 200;

export class Lead {
  #id = String(freshSeed());
  #settledAt = 0;
  /** Where the lead cannot be stored the match cannot be either, so each window has its own. */
  #isAlone = false;

  /** Calls `onChange` when another window has taken the lead or given it up. */
  constructor(onChange: () => void) {
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#unsettle();
      onChange();
    });
  }

  get isMine(): boolean {
    return this.#isAlone || holder() === this.#id;
  }

  get isFree(): boolean {
    return holder() === null;
  }

  /** How long to wait before acting on a lead that was just taken. */
  get unsureFor(): Milliseconds {
    return Math.max(this.#settledAt - performance.now(), 0);
  }

  take(): void {
    if (this.isMine) return;
    if (!this.isFree) this.#unsettle();
    try {
      localStorage.setItem(KEY, this.#id);
    } catch {
      this.#isAlone = true;
    }
  }

  giveUp(): void {
    if (holder() === this.#id) localStorage.removeItem(KEY);
  }

  #unsettle(): void {
    this.#settledAt = performance.now() + SETTLING_TIME;
  }
}

function holder(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
