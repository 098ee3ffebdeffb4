import { notify } from "../notices/notices";

export type Validity = "valid" | "damaged" | "newer";

/**
 * One text in localStorage, shared by every tab. Read it before each change, and no tab undoes
 * another's work. When storage is blocked or full, the text lives on in memory.
 *
 * Nothing unreadable is overwritten. Damaged text is moved to `KEY.damaged.N`. What a newer
 * version wrote stays where that version will look for it, and this one moves to `KEY.older`.
 */
export class StoredText {
  #key: string;
  #validate: (text: string) => Validity;
  #text: string | null = null;
  /** What storage held when it was last read or written. */
  #seen: string | null = null;
  #mayWrite = true;

  constructor(key: string, validate: (text: string) => Validity) {
    this.#key = key;
    this.#validate = validate;
  }

  read(): string | null {
    const stored = getItem(this.#key);
    if (stored === this.#seen) return this.#text;
    this.#seen = stored;
    this.#mayWrite = true;
    if (stored === null) return this.#text;

    switch (this.#validate(stored)) {
      case "valid":
        this.#text = stored;
        break;
      case "damaged":
        this.#mayWrite = this.#backUp(stored);
        if (this.#mayWrite) {
          localStorage.removeItem(this.#key);
          this.#seen = null;
        }
        notify({ kind: "damaged" });
        break;
      case "newer":
        this.#key += ".older";
        this.#seen = null;
        if (getItem(this.#key) === null) notify({ kind: "newer" });
        return this.read();
    }
    return this.#text;
  }

  write(text: string): void {
    this.#text = text;
    if (text === this.#seen) return;
    if (this.#mayWrite && setItem(this.#key, text)) this.#seen = text;
    else notify({ kind: "not-saved" });
  }

  /** Calls `listener` when another tab has written. */
  watch(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === this.#key) listener();
    });
  }

  #backUp(text: string): boolean {
    for (let number = 1; ; number++) {
      const key = `${this.#key}.damaged.${number}`;
      const kept = getItem(key);
      if (kept === text) return true;
      if (kept === null) return setItem(key, text);
    }
  }
}

// Even naming `localStorage` throws where the browser blocks it.

export function isStorageEmpty(): boolean {
  try {
    return localStorage.length === 0;
  } catch {
    return true;
  }
}

function getItem(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function setItem(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
