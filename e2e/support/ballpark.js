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

export const POSITIONS = ["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "P"];

/** An `sba` lineup in which no wild pitch, balk or passed ball can move a runner. */
export function typedLineup(nameAt) {
  const ratings = { wild_pitch: 0, balk: 0, passed_ball: 0 };
  return POSITIONS.map((position, place) => ({ name: nameAt(place), position, ratings }));
}

/** Chooses a real team in a team picker, whose list gives each name with its record. */
export async function chooseTeam(picker, season, name) {
  await picker.getByLabel("Season").selectOption(`${season}`);
  const team = picker.getByLabel("Team", { exact: true });
  await team.selectOption(await team.getByRole("option", { name }).innerText());
}

export function letTheCoachFinish(page, what = "The game") {
  return page.locator(".pace").getByRole("button", { name: what }).click();
}
