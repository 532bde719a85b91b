// Steps on the battle page, for a page in English.

import { expect, type Page, type Route } from "@playwright/test";

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function textBox(page: Page) {
  return page.getByRole("textbox", { name: "The decision as text" });
}

/** Leaves the report, which the page turns to whenever a turn ends. */
export function toPresent(page: Page) {
  return button(page, "Now").click();
}

/** Does something that the server must accept, and waits until the page shows that it has. */
export async function accepted(page: Page, action: () => Promise<unknown>) {
  const battle = page.locator(".battle");
  const moment = (await battle.getAttribute("data-moment")) ?? "";
  await action();
  await expect(battle).not.toHaveAttribute("data-moment", moment);
  await expect(battle).toHaveAttribute("aria-busy", "false");
}

export function submit(page: Page) {
  return accepted(page, () => button(page, /^(Submit|Replace the decision)/).click());
}

export async function suggest(page: Page) {
  // The general would take seconds over each decision.
  const quickly = (route: Route) => route.continue({ url: route.request().url().replace("=general", "=script") });
  await page.route("**/advice?*", quickly);
  await button(page, "Advice").click();
  const text = (await page.getByRole("dialog").locator("pre").textContent()) ?? "";
  await button(page, "Take into the draft").click();
  await expect(textBox(page)).toHaveValue(text.trimEnd());
  await page.unroute("**/advice?*", quickly);
}

export async function takeSuggestion(page: Page) {
  await suggest(page);
  await submit(page);
}

/** Has each page decide whenever it is its move, until the battle is over for all of them. */
export async function playToEnd(pages: Page[], decide: (page: Page) => Promise<unknown> = takeSuggestion) {
  const count = (selector: string) => Promise.all(pages.map((page) => page.locator(selector).count()));
  for (;;) {
    let [over, next]: [boolean, Page | undefined] = [false, undefined];
    const look = async () => {
      over = (await count("[data-finished=true]")).every(Boolean);
      next = pages[(await count(".standing.mine")).findIndex(Boolean)];
      return over || next !== undefined;
    };
    await expect.poll(look, { intervals: [20] }).toBe(true);
    if (over || !next) return;
    await toPresent(next);
    await decide(next);
  }
}
