// Reading and playing a ballgame's page.

export const panel = (page) => page.locator(".decision");
export const dugout = (page) => page.locator(".dugout");

/** Waits until the page is asked something, and says what: null once the game is over. */
export function asked(page) {
  return page
    .locator('.decision:enabled [data-decision], .ballpark[data-status="finished"]')
    .getAttribute("data-decision");
}

/** Takes the usual choice at each decision, until `decision` is asked or the game is over. */
export async function playUntil(page, decision) {
  for (let next = await asked(page); next && next !== decision; next = await asked(page)) {
    await panel(page).locator(".primary").press("Enter");
  }
}
