import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";
import "./notice.css";

interface NoticeProps {
  icon: IconName;
  title: string;
  text: string;
  /** It is all that the page has. */
  alone?: boolean;
  /** The ways on. */
  children?: ComponentChildren;
}

/** Stands where there is nothing to show. */
export function Notice({ icon, title, text, alone, children }: NoticeProps) {
  const Heading = alone ? "h1" : "h2";
  return (
    <div class="notice">
      <Icon name={icon} />
      <Heading>{title}</Heading>
      <p class="soft">{text}</p>
      <div>{children}</div>
    </div>
  );
}
