const STEP = 0.03;
const SMALLEST = 0.6;

/** Shrinks the type of a card with many split rows until it fits its size on paper. */
export function fitToPaper(card: HTMLElement): void {
  const overflows = () => {
    const { right, bottom } = card.getBoundingClientRect();
    return [...card.querySelectorAll("table")].some((table) => {
      const box = table.getBoundingClientRect();
      // A pixel is kept in hand, since a printer rounds differently.
      return box.right > right - 2 || box.bottom > bottom - 2;
    });
  };
  card.toggleAttribute("data-measuring", true);
  for (let fit = 1; fit >= SMALLEST; fit -= STEP) {
    card.style.setProperty("--fit", `${fit}`);
    if (!overflows()) break;
  }
  card.toggleAttribute("data-measuring", false);
}
