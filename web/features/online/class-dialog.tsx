// The way from Online to a class tournament: by its code, or by setting one up.

import { ArrowRight, History, Presentation, Trophy, Users } from "lucide";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog/dialog";
import { CLASS_CODE_LETTERS } from "../../foundation/core/room-protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { opens } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { recentClasses } from "../../state/rooms/class-tickets";
import "./class-dialog.css";

const CODE_LENGTH = 6;

export function ClassButton(): JSX.Element {
  return <Button icon={Users} label={onlineWords.value.class.open} {...opens("class-code")} />;
}

export function ClassDialog(): JSX.Element {
  const text = onlineWords.value.class;
  return (
    <Dialog title={text.title}>
      <ClassCodeForm />
      {recentClasses().map(({ code, hasEnded }) => (
        <Button
          key={code}
          icon={hasEnded ? Trophy : History}
          label={text.backTo(code)}
          onClick={() => navigate({ kind: "tournament", code })}
        />
      ))}
      <Button
        icon={Presentation}
        label={text.setUp}
        onClick={() => navigate({ kind: "tournament" })}
      />
    </Dialog>
  );
}

/** What cannot be a code is explained here, so that it does not count as a wrong guess. */
export function ClassCodeForm({ initial = "" }: { initial?: string }): JSX.Element {
  const text = onlineWords.value.class;
  const [typed, setTyped] = useState(initial);
  const [wasTried, setTried] = useState(false);
  const [id, input] = [useId(), useRef<HTMLInputElement>(null)];
  // After the dialog has opened, and put the focus on its first button.
  useLayoutEffect(() => queueMicrotask(() => input.current?.focus()), []);

  const code = (/[?&]join=(\w+)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, "").toUpperCase();
  const stray = [...code].find((letter) => !CLASS_CODE_LETTERS.includes(letter));
  const fault = stray ? text.strayLetter(stray) : code.length !== CODE_LENGTH && text.sixLetters;
  const shownFault = (stray || wasTried) && fault;
  const enter = (): void => (fault ? setTried(true) : navigate({ kind: "tournament", code }));
  return (
    <form
      class="class-code-form"
      onSubmit={(event) => {
        event.preventDefault();
        enter();
      }}
    >
      <label class="legend" for={id}>
        {text.code}
      </label>
      <input
        ref={input}
        id={id}
        type="text"
        value={typed}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={Boolean(shownFault)}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <RoundButton class="primary" icon={ArrowRight} label={text.enter} onClick={enter} />
      <p class="error-text" aria-live="polite">
        {shownFault}
      </p>
    </form>
  );
}
