import type { ComponentChildren, JSX } from "preact";
import { dialogWords } from "../../state/i18n/dialog-words";
import { Dialog } from "../dialog/dialog";
import { LinkBox } from "./link-box";
import { OnlyHere } from "./only-here";
import "./link-dialog.css";
import { isLoopback } from "../../foundation/core/loopback";
import { QrCode } from "./qr-code";

/** A longer link makes a QR code too dense for a camera to read from a screen. */
const MAX_QR_LINK_LENGTH = 800;

interface LinkDialogProps {
  title: string;
  about: string;
  link: string;
  /** The name of the text box. */
  label?: string;
  /** Leaves room for the children. */
  hasSmallCode?: boolean;
  /** Other ways to share, below the link. */
  children?: ComponentChildren;
}

export function LinkDialog(props: LinkDialogProps): JSX.Element {
  const { title, about, link, label } = props;
  const text = dialogWords.value.share;
  const canBeScanned = link.length <= MAX_QR_LINK_LENGTH && !isLoopback(link);
  return (
    <Dialog title={title}>
      <div class="link-dialog" data-small-code={props.hasSmallCode || undefined}>
        {canBeScanned && <QrCode link={link} />}
        <div class="link-words">
          <p>{about}</p>
          {isLoopback(link) && (
            <p class="error-text">
              <OnlyHere />
            </p>
          )}
          <LinkBox label={label ?? text.link} link={link} />
          {props.children}
        </div>
      </div>
    </Dialog>
  );
}
