// A battle is one screen, upright and on its side.

import type { Locator, Page } from "@playwright/test";
import type { Battle } from "../src/api/types.gen";
import { accepted, button, click, expect, expectOneScreen, review, settled, test } from "./support";
import { LANDSCAPE, PHONE } from "./support/pages";
import { cell, closedIn, tap } from "./support/sengoku";
import { type Server, tokenOf } from "./support/server";

/** Taps what is in view as the page stands. Playwright's own tap would scroll to it. */
async function touch(target: Locator) {
  const page = target.page();
  await settled(page);
  await expectOneScreen(page);
  await expect(target).toBeInViewport({ ratio: 0.5 });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  await page.touchscreen.tap(x + width / 2, y + Math.min(height / 2, 30));
  await settled(page);
}

function press(page: Page, name: string | RegExp) {
  return accepted(page, () => touch(button(page, name).first()));
}

/** The turn that has been played is on show, and the way on from it too. */
async function expectReplay(page: Page, turn: number) {
  await expect(page.locator(".battle")).toHaveAttribute("data-turn", `${turn + 1}`);
  await expect(page.locator(".screen-board")).toBeInViewport({ ratio: 0.99 });
  await touch(button(page, "To your move"));
}

async function throwByHand(server: Server, address: string) {
  const { you } = await server.call<Battle>("v1/battle", tokenOf(address));
  await server.call("v1/battle/by-hand", tokenOf(address), { moment: you?.moment, rolls: ["all"] });
}

for (const size of [PHONE, LANDSCAPE]) {
  test(`a turn of Sengoku is played at ${size.width}×${size.height} with no scrolling`, async ({ server, visit }) => {
    const link = await closedIn(server);
    for (const text of ["low", "no orders"]) await server.decide(link("east"), text);
    const page = await visit(link("west"), { phone: true });
    await page.setViewportSize(size);
    await press(page, /^Low difficulty/);
    for (const name of ["C6", "D6", "C3", "E3"]) {
      await expect(page.locator(".hint")).toBeInViewport({ ratio: 1 });
      await touch(cell(page, name));
    }
    await touch(button(page, "Attack"));
    await expect(button(page, "Advice")).toBeInViewport({ ratio: 1 });
    await press(page, "Send orders");
    await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".caption h3")).toBeInViewport({ ratio: 1 });
    await expectReplay(page, 2);
    await expect(cell(page, "D6")).toHaveAccessibleName(/Lancers/);
  });

  test(`a round of Ring is played at ${size.width}×${size.height} with no scrolling`, async ({ server, visit }) => {
    const link = await server.battle({ scenario: "ring-caves", bots: { dark: "script" } });
    await server.decideAsAdvised(link("light"));
    const page = await visit(link("light"), { phone: true });
    await page.setViewportSize(size);
    await expect(page.getByText(/^Your Leader (passed|failed)/)).toBeInViewport({ ratio: 1 });
    await press(page, "Loose the volley");
    await expectReplay(page, 0);
    await touch(page.locator('[data-unit="5"]'));
    await touch(button(page, /Rearward$/));
    await expect(page.locator('[data-stance=rearward] [data-unit="5"]')).toBeInViewport();
    await press(page, "Take these stances");
    await press(page, "Give the orders");
    await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
    await expectReplay(page, 1);
  });

  test(`a round of d20 is played at ${size.width}×${size.height} with no scrolling`, async ({ server, visit }) => {
    const link = await server.battle({
      scenario: "d20-field",
      bots: { aldric: "script", mira: "script", tobin: "script" },
      seat: "baron",
    });
    const horde = await visit(link("horde"));
    await click(horde, "Take the seat");
    await expect(horde.locator(".battle")).toBeVisible();
    await server.decide(horde.url(), "attack");
    const page = await visit(link("baron"), { phone: true });
    await page.setViewportSize(size);
    await touch(page.getByRole("radio", { name: /\d Attack Nothing/ }));
    await press(page, "Confirm");
    await expect(page.locator(".d20-die").first()).toBeInViewport({ ratio: 1 });
    await expectReplay(page, 1);
  });
}

test("Back closes a sheet, lets go of a unit and leaves the chronicle before it leaves the battle", async ({
  server,
  visit,
}) => {
  const address = (await closedIn(server))("west");
  const page = await visit("/rules", { phone: true });
  await page.goto(address);
  await tap(page, "C3");
  await click(page, "Menu");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "The chosen unit" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("region", { name: "The chosen unit" })).toHaveCount(0);

  await click(page, "Chronicle");
  await page.goBack();
  await expect(button(page, "Now")).toHaveAttribute("aria-current", "true");

  // A sheet that was closed by its button takes no press of Back.
  await click(page, "Text");
  await click(page, "Close");
  await page.reload();
  await page.goBack();
  await expect(page).toHaveURL(/\/rules$/);
});

test("table dice are asked for with their opponent, and with what the last throw gave", async ({ server, visit }) => {
  const link = await closedIn(server);
  for (const text of ["low", "no orders"]) await server.decide(link("east"), text);
  await server.decide(link("west"), "low");
  await throwByHand(server, link("west"));
  await server.decide(link("west"), "#1 attack #7");
  const page = await visit(link("west"), { phone: true });
  await expect(page.getByText(/losses dealt in melee, #1 .*The opponent is #7/)).toBeInViewport();
  await touch(button(page, "2"));
  await press(page, "Enter the throw");
  await expect(page.getByRole("region", { name: "What the last throw gave" })).toContainText(/losses dealt.*: 2/);
  await expect(page.getByText(/the result of a melee, #1 .*Gunbai will add \+\d/)).toBeInViewport();
  await review(page, "sengoku-dice");
});

test("on the last turn nothing is offered that would take another", async ({ server, visit }) => {
  const link = await closedIn(server);
  for (const seat of ["west", "east", "west", "east"])
    for (const text of ["low", "no orders"]) await server.decide(link(seat), text);
  await server.decide(link("west"), "low");
  const page = await visit(link("west"), { phone: true });
  await tap(page, "A3", "G1");
  await expect(page.getByText("no way there in the turns that are left")).toBeVisible();
  await tap(page, "A2");
  await expect(page.getByRole("radio", { name: "Go on from here" })).toBeAttached();
  await expect(page.getByRole("radio", { name: "Next turn" })).toHaveCount(0);
});

test("a battle ends on a screen of its own, with a rematch for the other side", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "sengoku-first", seat: "west", bots: { east: "script" } });
  const token = tokenOf(link("west"));
  while (!(await server.call<Battle>("v1/battle", token)).finished) await server.decideAsAdvised(link("west"));
  const page = await visit(link("west"), { phone: true });
  await expect(page.locator(".ending h2").first()).toBeInViewport();
  await expect(page.locator(".ending-score b")).toHaveText(/^\d+ : \d+/);
  await expect(page.getByRole("img", { name: /chart of the score/ })).toBeVisible();
  await review(page, "ending");
  await touch(button(page, "Review"));
  await expect(page.getByRole("img", { name: /chances of winning/ })).toBeVisible({ timeout: 120_000 });
  await review(page, "coach");
  await page.goBack();
  await touch(button(page, "Rematch, sides swapped"));
  await expect(button(page, "Deploy")).toBeVisible();
  const { you, seats } = await server.call<Battle>("v1/battle", tokenOf(page.url()));
  expect([you?.seat, seats[0]?.bot, seats[1]?.bot]).toEqual(["east", "script", null]);
});
