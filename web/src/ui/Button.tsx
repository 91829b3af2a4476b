import type { ComponentChildren } from "preact";

interface Props {
  /** Without one, the button submits its form. */
  onClick?: () => void;
  tone?: "primary" | "plain" | "quiet";
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ tone = "plain", ...rest }: Props) {
  return <button type={rest.onClick ? "button" : "submit"} class={`button ${tone}`} {...rest} />;
}
