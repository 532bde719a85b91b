// A player's orders, tried on dice that do not count.

import {
  button,
  click,
  closeAside,
  expect,
  expectDraft,
  holdBack,
  openAside,
  review,
  settled,
  submit,
  test,
  toPresent,
} from "./support";
import { cell, drawn, tap } from "./support/sengoku";

test("a guess is planned on Sengoku's map, and played once and a thousand times", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "sengoku-first" });
  const decide = (seat: string, text: string) => server.decide(link(seat), text);
  await decide("west", "HQ B3; #1 B3; #2 B2; #3 B5; #4 A3; #5 B6");
  await decide("east", "HQ F3; #6 F5; #7 F3; the rest in reserve");
  for (const text of ["low", "#1 to C3; #2 to C2"]) await decide("west", text);
  for (const text of ["low", "#7 to E3"]) await decide("east", text);
  await decide("west", "low");

  const page = await visit(link("west"), { phone: true });
  const moment = await page.locator(".battle").getAttribute("data-moment");
  await button(page, "Sandbox").tap();
  await page.getByRole("textbox", { name: "Your orders" }).fill("#1 to D3");
  await settled(page);
  await page.getByLabel("My guess").tap();
  await settled(page);
  await review(page, "sandbox-guess");
  await button(page, "Plan on the board").last().tap();
  await drawn(page);
  await expect(cell(page, "F5")).toHaveAccessibleName(/Blue Samurai/);
  await tap(page, "F5", "E5");
  await review(page, "sandbox-planning");
  await button(page, "Try these").tap();
  await expect(page.getByRole("textbox", { name: /^Your guess/ })).toHaveValue("1. #6 to E5");

  await settled(page);
  await button(page, "Play once").tap();
  await expect(page.locator(".sengoku-theatre")).toBeInViewport();
  await review(page, "sandbox-once");
  await openAside(page, "Report");
  await expect(page.locator(".report")).toContainText("Sandbox. Turn 2");
  await expect(page.locator(".report")).toContainText("E5");
  await closeAside(page);
  await settled(page);
  await button(page, "Play 1,000 times").tap();
  await expect(page.getByRole("row", { name: /#6 Blue Samurai/ })).toContainText("E5");
  await review(page, "sandbox");

  await expect(page.locator(".battle")).toHaveAttribute("data-moment", moment ?? "");
  await toPresent(page);
  await expectDraft(page, "#1 to D3");
  await submit(page);
});

for (const scenario of ["d20-field", "ring-caves"]) {
  test(`${scenario} is tried against the bot, whose decision then starts a guess`, async ({ server, visit }) => {
    const seat = (await server.scenarios()).find(({ id }) => id === scenario)?.seats[0]?.id ?? "";
    const page = await visit((await server.battle({ scenario }))(seat));
    await click(page, "Sandbox");
    await click(page, "Suggest");
    await click(page, "Play once");
    await expect(page.locator(".report")).toContainText("Sandbox.");

    await review(page, `sandbox-${scenario}`);
    await click(page, "Start my guess from this");
    const guess = page.getByRole("textbox", { name: /^Your guess/ });
    await expect(guess).not.toBeEmpty();
    await settled(page);
    await button(page, "Plan on the board").last().click();
    await click(page, "Try these");
    await guess.fill("\nzeppelin");
    await expect(page.locator(".editor .faulty")).toHaveText("zeppelin");
  });
}

test("what is typed straight after “Try these” outlives a late answer", async ({ server, visit }) => {
  const page = await visit((await server.battle({ scenario: "ring-caves" }))("light"));
  const orders = page.getByRole("textbox", { name: "Your orders" });
  for (const name of ["Sandbox", "Suggest", "Plan on the board"]) await click(page, name);
  await settled(page);
  const answer = await holdBack(page, "**/ring/plan");
  await button(page, "Try these").click();
  await orders.fill("1 2  3");
  answer();
  await settled(page);
  await page.keyboard.type(" 4");
  await expect(orders).toHaveValue("1 2  3 4");
});

test("typing takes back a “Try these” that is still waiting for a tap's answer", async ({ server, visit }) => {
  const page = await visit((await server.battle({ scenario: "d20-siege" }))("party"));
  const orders = page.getByRole("textbox", { name: "Your orders" });
  for (const name of ["Sandbox", "Plan on the board"]) await click(page, name);
  await settled(page);
  const answer = await holdBack(page, "**/d20/plan");
  await page
    .getByRole("radio", { name: /Vanguard/ })
    .first()
    .click();
  await button(page, "Try these").click();
  await orders.fill("Vesna: rear");
  answer();
  await expect(orders).toHaveValue("Vesna: rear\nBrand: vanguard");
  await settled(page);
  await expect(orders).toBeFocused();
});
