import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../../wire";
import { explain } from "../text";

export type Option<T> = readonly [value: T, label: string];

interface ChoiceProps<T> {
  label: string;
  value: T;
  hint?: string;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
}

/** A few options side by side, as radio buttons. */
export function Segments<T>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="segments">
        {props.options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && <p class="hint">{props.hint}</p>}
    </fieldset>
  );
}

export function Select<T>({ label, hint, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, value, onChange }: TextProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        value={value}
        required
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface CheckProps {
  children: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ children, checked, onChange }: CheckProps) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      <span>{children}</span>
    </label>
  );
}

export function Problem({ refusal }: { refusal: Refusal | null | undefined }) {
  if (!refusal) return null;
  return (
    <p class="problem" role="alert">
      {explain(refusal)}
    </p>
  );
}
