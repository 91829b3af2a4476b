import type { ComponentChildren } from "preact";
import { navigate } from "../lib/router";

interface Props {
  to: string;
  class?: string;
  "aria-current"?: "page" | false;
  children: ComponentChildren;
}

export function Link({ to, ...rest }: Props) {
  const follow = (click: MouseEvent) => {
    if (click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    navigate(to);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
