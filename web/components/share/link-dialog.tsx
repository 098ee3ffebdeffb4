import type { JSX } from "preact";
import { words } from "../../state/i18n/words";
import { Dialog } from "../dialog/dialog";
import { LinkBox } from "./link-box";
import "./link-dialog.css";
import { isLoopback } from "./links";
import { QrCode } from "./qr-code";

/** A longer link makes a code too fine for a camera to read off a screen. */
const LONGEST_IN_A_CODE = 800;

interface LinkDialogProps {
  title: string;
  about: string;
  link: string;
  /** The name of the text box. */
  label?: string;
}

export function LinkDialog({ title, about, link, label }: LinkDialogProps): JSX.Element {
  const text = words.value.share;
  return (
    <Dialog title={title}>
      <p>{about}</p>
      {isLoopback(link) && <p class="problem">{text.onlyHere}</p>}
      {link.length <= LONGEST_IN_A_CODE && <QrCode link={link} />}
      <LinkBox label={label ?? text.link} link={link} />
    </Dialog>
  );
}
