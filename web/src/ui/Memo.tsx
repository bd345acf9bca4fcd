import { Component, type ComponentChildren } from "preact";

interface MemoProps {
  /** All that the content is made from. */
  of: unknown[];
  children: () => ComponentChildren;
}

/** Renders its content again only when something that it is made from has changed. */
export class Memo extends Component<MemoProps> {
  override shouldComponentUpdate({ of }: MemoProps): boolean {
    return of.length !== this.props.of.length || of.some((part, index) => part !== this.props.of[index]);
  }

  override render(): ComponentChildren {
    return this.props.children();
  }
}
