import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LinkDialog } from "../../components/share/link-dialog";
import { settingsLink } from "../../components/share/links";
import { LESSONS, type Lesson } from "../../foundation/core/engine-protocol";
import type { View } from "../../foundation/core/protocol";
import { learnWords } from "../../state/i18n/coach-screen-words";
import "./class-link-dialog.css";

/** A link with this device's settings, to the game or to one lesson. */
export function ClassLinkDialog({ view }: { view: View }): JSX.Element {
  const text = learnWords.value;
  const [lesson, setLesson] = useState<Lesson>();
  return (
    <LinkDialog
      title={text.classLink}
      about={text.classAbout}
      link={settingsLink(view, lesson)}
      hasSmallCode
    >
      <select
        class="class-link-target"
        aria-label={text.classOpens}
        onChange={({ currentTarget }) =>
          setLesson(LESSONS.find((id) => id === currentTarget.value))
        }
      >
        <option value="">{text.classOpensGame}</option>
        {LESSONS.map((id) => (
          <option key={id} value={id}>
            {text.classOpensLesson(text.lessons[id].name)}
          </option>
        ))}
      </select>
    </LinkDialog>
  );
}
