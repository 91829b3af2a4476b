/** What stands between a form and its button, told as it changes. */
export function Faults({ faults }: { faults: string[] }) {
  return (
    <div class="faults" role="status">
      {faults.length > 0 && <p class="problem">{faults.join(" ")}</p>}
    </div>
  );
}
