// Turns a pasted text or a file into a review. The core does the reading.

import { signal } from "@preact/signals";
import { MAX_RECORD_MEGABYTES } from "../../foundation/core/record-limit";
import type { Records } from "../../foundation/core/records-protocol";
import { askEngine } from "../../state/engine/engine";
import { recordWords } from "../../state/i18n/coach-screen-words";
import { openDialog } from "../../state/navigation/dialogs";
import { currentRoute, navigate } from "../../state/navigation/navigation";
import type { RecordSource } from "../../state/navigation/routes";
import { notify, resetNotice } from "../../state/notices/notices";
import { errorSentence } from "./sentences";

/** A longer text is not kept in the history, so after a reload only the game on the board stays. */
const MAX_KEPT_CHARACTERS = 100_000;

export interface OpenedText extends Records {
  id: number;
  text: string;
  board: string | undefined;
}

/** The text that was last opened. */
export const openedText = signal<OpenedText | undefined>(undefined);
export const isReading = signal(false);
/** Why the last text could not be opened, for the Open dialog. */
export const openingProblem = signal("");

let cancelReading: (() => void) | undefined;

/** Shows the first record, or says why there is none and leaves the screen as it is. */
export function openRecord(given: string | Blob): void {
  const text = recordWords.peek();
  if (new Blob([given]).size > MAX_RECORD_MEGABYTES * 2 ** 20) {
    refuse(text.tooLarge(MAX_RECORD_MEGABYTES));
  } else if (typeof given === "string") {
    openSource(gameInLink(given) ?? given, { id: Date.now(), index: 0 });
  } else if (given.type.startsWith("image/")) {
    refuse(text.isImage);
  } else {
    // Unlike `Blob.text`, it follows a byte order mark, so it also reads UTF-16.
    const reader = new FileReader();
    reader.onload = () => openRecord(String(reader.result));
    reader.onerror = () => refuse(text.unreadable);
    reader.readAsText(given);
  }
}

/** Shows a record of `text`, which is read on the source's board. */
export function openSource(text: string, source: RecordSource): void {
  const from = currentRoute.peek();
  read(text, source, (opened) => {
    if (currentRoute.peek() !== from) return;
    if (opened.records.length === 0 && opened.firstError) {
      refuse(errorSentence(opened.firstError));
      return;
    }
    openedText.value = opened;
    showRecord(opened, Math.min(source.index, opened.records.length - 1));
  });
}

/** After a reload, or Back to an earlier text: lists its records again, if the history has it. */
export function listSource(source: RecordSource): void {
  if (source.text === undefined || isOpened(source)) return;
  read(source.text, source, (opened) => {
    openedText.value = opened;
  });
}

export function isOpened({ id, board }: RecordSource): boolean {
  return openedText.value?.id === id && openedText.value.board === board;
}

export function showRecord({ id, text, board, records }: OpenedText, index: number): void {
  const record = records[index];
  if (!record) return;
  const source = { id, board, index, text: text.length <= MAX_KEPT_CHARACTERS ? text : undefined };
  const { position } = record;
  navigate({ kind: "review", position, isShared: true, showsAnalysis: true, record, source });
}

function read(text: string, { id, board }: RecordSource, use: (opened: OpenedText) => void): void {
  cancelReading?.();
  resetNotice("record");
  openingProblem.value = "";
  isReading.value = true;
  cancelReading = askEngine("read", { attachment: text, ...(board && { board }) }, (records) => {
    isReading.value = false;
    use({ ...records, id, text, board });
  });
}

function refuse(cause: string): void {
  const sentence = recordWords.peek().cannotOpen(cause);
  resetNotice("record");
  if (openDialog.peek() === "open") openingProblem.value = sentence;
  else notify({ kind: "record", sentence: () => sentence });
}

/**
 * Our own links have the game in a parameter, and some other sites' after the `#`. Ours may stand
 * in a sentence.
 */
function gameInLink(text: string): string | undefined {
  const link =
    /^\s*(https?:\/\/\S+)\s*$/.exec(text) ??
    /^[^(]{0,500}?(https?:\/\/\S{1,200}[?&]game=\S*\w)/.exec(text);
  if (!link?.[1]) return undefined;
  try {
    const { searchParams, hash } = new URL(link[1]);
    return searchParams.get("game") ?? hash.replace(/^#\/?/, "");
  } catch {
    return undefined;
  }
}
