import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  /** A title, or an abbreviation and what it stands for. The first is over the rows' names. */
  columns: readonly (string | readonly [short: string, long: string])[];
  children: ComponentChildren;
}

/** Named rows of figures. One that is too wide for the screen scrolls by itself. */
export function Table({ label, columns, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it.
    <div class="figures" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {typeof column === "string" ? column : <abbr title={column[1]}>{column[0]}</abbr>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface RowProps {
  name: ComponentChildren;
  cells: readonly (string | number)[];
  class?: string;
}

export function Row({ name, cells, ...rest }: RowProps) {
  return (
    <tr {...rest}>
      <th scope="row">{name}</th>
      {cells.map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
}
