import { Lock } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Milliseconds } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { littleOnesWords } from "../../state/i18n/children-words";

const HOLD_FOR: Milliseconds = 3000;
const KEYS = ["Enter", " "];

/** The way out of Little ones. It opens only when it is held. */
export function GrownUpsButton({ onOpen }: { onOpen(): void }): JSX.Element {
  const text = littleOnesWords.value;
  const [isHeld, setHeld] = useState(false);
  const isOpen = useStableFor(isHeld, HOLD_FOR);
  useLayoutEffect(() => {
    if (isOpen) onOpen();
  }, [isOpen]);
  const letGo = (): void => setHeld(false);

  return (
    <>
      <button
        type="button"
        class="mode hold-button"
        data-held={isHeld || undefined}
        style={{ "--hold": `${HOLD_FOR}ms` }}
        onPointerDown={({ button }) => setHeld(button === 0)}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onPointerLeave={letGo}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={({ key }) => setHeld(KEYS.includes(key))}
        onKeyUp={letGo}
        onBlur={letGo}
      >
        <span class="grown-ups-name">
          <Icon shape={Lock} />
          {text.grownUps}
        </span>{" "}
        <small>{isHeld ? text.keepHolding : text.hold}</small>
      </button>
      {/* A screen reader may only click. It can reach this box, which no tap or Tab does. */}
      <input
        type="text"
        class="visually-hidden grown-ups-word"
        tabIndex={-1}
        autocomplete="off"
        aria-label={text.typePassword(text.password)}
        onInput={({ currentTarget }) =>
          currentTarget.value.trim().toLowerCase() === text.password && onOpen()
        }
      />
    </>
  );
}
