import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { useNavigation } from "./router";
import { Tool } from "./Tool";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** A sheet keeps to an edge and leaves the page in view. */
  sheet?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The focus then returns to where it was. It closes with its page. */
export function Dialog({ title, sheet, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useNavigation(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={ref}
      class={sheet ? "dialog sheet" : "dialog"}
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Tool look="icon" icon="close" label={t("app.close")} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  /** The ways to say yes. */
  answers: { label: string; act: () => void }[];
  refusal?: string;
  onClose: () => void;
}

/** Asks before something is done. */
export function Confirm({ title, text, answers, refusal = t("app.cancel"), onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="dialog-answers">
        <button type="button" class="button" onClick={onClose}>
          {refusal}
        </button>
        {answers.map(({ label, act }) => (
          <button
            key={label}
            type="button"
            class="button primary"
            onClick={() => {
              onClose();
              act();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
