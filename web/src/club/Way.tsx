import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../ui/Icon";

/** A card that leads to another page, like those on the home page. */
export function Way(props: { href: string; icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <a class="card home-way club-way" href={props.href}>
      <Icon name={props.icon} />
      <span>
        <strong>
          <bdi>{props.title}</bdi>
        </strong>{" "}
        <small class="soft">{props.children}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}
