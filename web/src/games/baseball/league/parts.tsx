// Small things that many of a league's pages show.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Link } from "../../../ui/Link";
import { t } from "../text/league";
import { useLeague } from "./context";

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="panel stack tight" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function TeamLink({ team }: { team: number }) {
  const { pageAt, nameOf } = useLeague();
  return <Link to={pageAt(`/teams/${team}`)}>{nameOf(team)}</Link>;
}

export function PlayerLink({ player }: { player: { ballplayer_id: number; name: string } }) {
  return <Link to={useLeague().pageAt(`/players/${player.ballplayer_id}`)}>{player.name}</Link>;
}

export function Download({ route, label = t("csv") }: { route: string; label?: string }) {
  return (
    <a class="button quiet" href={useLeague().routeAt(route)} download>
      {label}
    </a>
  );
}

interface ItemButtonProps {
  action: string;
  /** Tells it from the same button on other rows, for a screen reader. */
  name: string;
  disabled?: boolean;
  onClick: () => void;
}

export function ItemButton({ action, name, ...rest }: ItemButtonProps) {
  return (
    <button
      type="button"
      class="button plain small"
      aria-label={t("label.for", { action, name })}
      {...rest}
    >
      {action}
    </button>
  );
}

interface NumberProps {
  label: string;
  /** NaN while it is empty. */
  value: number;
  onChange: (value: number) => void;
}

export function NumberField({ label, value, onChange }: NumberProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        max={999}
        required
        value={Number.isNaN(value) ? "" : value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Unlike `TextField`, it may be left empty. */
export function OptionalField({ label, value, onChange }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function submitting(action: () => unknown) {
  return (event: Event) => {
    event.preventDefault();
    action();
  };
}
