// Steps on Sengoku's map, for a page in English.

import { expect, type Locator, type Page } from "@playwright/test";
import { accepted, button, submit, textBox, toPresent } from "./play";

export function cell(page: Page, name: string) {
  return page.locator(`[data-cell=${name}]`);
}

/** Waits until the map shows the draft as it is. */
export function drawn(page: Page) {
  return expect(page.locator(".sengoku-planner")).toHaveAttribute("aria-busy", "false");
}

/** Taps cells, buttons by their names, or anything else, one after another. */
export async function tap(page: Page, ...targets: (string | RegExp | Locator)[]) {
  for (const target of targets) {
    if (typeof target === "string" && /^[A-Z]\d$/.test(target)) await cell(page, target).tap();
    else await (typeof target === "string" || target instanceof RegExp ? button(page, target) : target).tap();
    await drawn(page);
  }
}

export function press(page: Page, name: string | RegExp) {
  return accepted(page, () => button(page, name).first().click());
}

export async function roll(page: Page) {
  await toPresent(page);
  await press(page, /^Low difficulty/);
  await drawn(page);
}

/** Seals each page's typed decision, and waits until all have been played. */
export async function decide(turn: number, ...decisions: [Page, string][]) {
  for (const [page, text] of decisions) {
    if (turn === 0) await expect(textBox(page)).not.toBeEmpty();
    await textBox(page).fill(text);
    await submit(page);
  }
  for (const [page] of decisions) await expect(page.locator(".battle")).toHaveAttribute("data-turn", `${turn + 1}`);
}

/** The cells whose spoken names match. */
export async function cells(page: Page, name: RegExp): Promise<string[]> {
  const found = page.locator(".sengoku-field").getByRole("button", { name });
  return found.evaluateAll((buttons) => buttons.map((button) => button.dataset.cell ?? ""));
}
