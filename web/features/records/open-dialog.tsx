import { signal } from "@preact/signals";
import { ClipboardPaste, FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../components/dialog/dialog";
import { Button } from "../../foundation/ui/button";
import { recordWords } from "../../state/i18n/coach-screen-words";
import { isReading, openingProblem, openRecord } from "./open-record";
import "./records.css";

/** It outlasts the dialog, so that closing that loses nothing. */
const typed = signal("");

export function OpenDialog(): JSX.Element {
  const text = recordWords.value;
  const picker = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () => () => {
      openingProblem.value = "";
    },
    [],
  );
  const isBlank = typed.value.trim() === "";
  return (
    <Dialog title={text.openTitle}>
      <p class="help-text">{text.openAbout}</p>
      <textarea
        class="record-text"
        aria-label={text.text}
        placeholder="15x15 h8 i9 h9"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === "Enter" && (ctrlKey || metaKey)) openRecord(typed.value);
        }}
      />
      {openingProblem.value && (
        <p class="error-text record-words" role="alert">
          {openingProblem.value}
        </p>
      )}
      <div class="button-row even">
        <Button icon={FolderOpen} label={text.chooseFile} onClick={() => picker.current?.click()} />
        <Button
          class="primary"
          icon={ClipboardPaste}
          label={isReading.value ? text.reading : text.openText}
          isDisabled={isBlank || isReading.value}
          onClick={() => openRecord(typed.value)}
        />
      </div>
      {/* It accepts every type: records have many extensions, or none. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) openRecord(file);
          // Otherwise the same file, once mended, could not be chosen again.
          currentTarget.value = "";
        }}
      />
    </Dialog>
  );
}
