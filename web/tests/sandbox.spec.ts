// A player's orders, tried on dice that do not count.

import { button, expect, review, submit, test, textBox, toPresent } from "./support";
import { cell, drawn, tap } from "./support/sengoku";

test("a guess is planned on Sengoku's map, and played once and a thousand times", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "sengoku-first" });
  const decide = async (seat: string, text: string) => {
    const token = link(seat).split("#")[1];
    const { you } = await server.call<{ you: { moment: string } }>("v1/battle", token);
    await server.call("v1/battle/decision", token, { moment: you.moment, text });
  };
  await decide("west", "HQ B3; #1 B3; #2 B2; #3 B5; #4 A3; #5 B6");
  await decide("east", "HQ F3; #6 F5; #7 F3; the rest in reserve");
  for (const text of ["low", "#1 to C3; #2 to C2"]) await decide("west", text);
  for (const text of ["low", "#7 to E3"]) await decide("east", text);
  await decide("west", "low");

  const page = await visit(link("west"), { phone: true });
  const moment = await page.locator(".battle").getAttribute("data-moment");
  await button(page, "Sandbox").tap();
  await page.getByRole("textbox", { name: "Your orders" }).fill("#1 to D3");
  await page.getByLabel("My guess").tap();
  await button(page, "Plan on the board").last().tap();
  await drawn(page);
  await expect(cell(page, "F5")).toHaveAccessibleName(/Blue Samurai/);
  await tap(page, "F5", "E5");
  await button(page, "Try these").tap();
  await expect(page.getByRole("textbox", { name: /^Your guess/ })).toHaveValue("1. #6 to E5");

  await button(page, "Play once").tap();
  await expect(page.locator(".sengoku-player")).toBeVisible();
  await expect(page.locator(".report")).toContainText("Sandbox. Turn 2");
  await expect(page.locator(".report")).toContainText("E5");
  await button(page, "Play 1,000 times").tap();
  await expect(page.getByRole("row", { name: /#6 Blue Samurai/ })).toContainText("E5", { timeout: 30_000 });
  await review(page, "sandbox");

  await expect(page.locator(".battle")).toHaveAttribute("data-moment", moment ?? "");
  await toPresent(page);
  await expect(textBox(page)).toHaveValue("#1 to D3");
  await submit(page);
});

for (const scenario of ["d20-field", "ring-caves"]) {
  test(`${scenario} is tried against the bot, whose decision then starts a guess`, async ({ server, visit }) => {
    const seat = (await server.scenarios()).find(({ id }) => id === scenario)?.seats[0]?.id ?? "";
    const page = await visit((await server.battle({ scenario }))(seat));
    await button(page, "Sandbox").click();
    await button(page, "Suggest").click();
    await button(page, "Play once").click();
    await expect(page.locator(".report")).toContainText("Sandbox.");

    await button(page, "Start my guess from this").click();
    const guess = page.getByRole("textbox", { name: /^Your guess/ });
    await expect(guess).not.toBeEmpty();
    await button(page, "Plan on the board").last().click();
    await button(page, "Try these").click();
    await expect(page.getByText("The orders have changed")).toBeVisible();
    await guess.fill("\nzeppelin");
    await expect(page.locator(".editor .faulty")).toHaveText("zeppelin");
  });
}
