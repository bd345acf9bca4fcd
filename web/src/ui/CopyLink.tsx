import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "./Icon";
import "./copy-link.css";

/** A link to pass on, with a button that copies it. */
export function CopyLink({ link }: { link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    field.current?.select();
    const copyOldWay = () => setCopied(document.execCommand("copy"));
    // A page served over plain HTTP on a local network has no clipboard API.
    if (!navigator.clipboard) return copyOldWay();
    navigator.clipboard.writeText(link).then(() => setCopied(true), copyOldWay);
  }
  return (
    <div class="copy-link">
      <input
        ref={field}
        class="field"
        readOnly
        aria-label={t("app.link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button primary" aria-live="polite" onClick={copy}>
        <Icon name={copied ? "check" : "link"} />
        {t(copied ? "app.link.copied" : "app.link.copy")}
      </button>
    </div>
  );
}
