import { Icon, type IconName } from "./Icon";
import "./tool.css";

export interface ToolProps {
  icon: IconName;
  label: string;
  /** Where the label goes: under the icon unless told. */
  look?: "stacked" | "row" | "icon";
  primary?: boolean;
  /** It keeps the focus while disabled, so that a keyboard does not lose its place. */
  disabled?: boolean;
  onClick?: (() => void) | undefined;
  /** Makes it a link. */
  href?: string;
}

/** A button or link with an icon. */
export function Tool({ icon, label, look = "stacked", primary, disabled, onClick, href }: ToolProps) {
  const shared = {
    class: `button tool-${look} ${primary ? "primary" : "quiet"}`,
    title: look === "icon" ? label : undefined,
    onClick: disabled ? undefined : onClick,
  };
  const content = (
    <>
      <Icon name={icon} />
      <span class={look === "icon" ? "sr-only" : undefined}>{label}</span>
    </>
  );
  return href ? (
    <a {...shared} href={href}>
      {content}
    </a>
  ) : (
    <button {...shared} type="button" aria-disabled={disabled}>
      {content}
    </button>
  );
}
