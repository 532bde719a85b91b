import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { accepted, button, expect, expectDraft, playToEnd, review, settled, test, toPresent, write } from "./support";

async function pick(page: Page, name: RegExp) {
  const answer = page.getByRole("radio", { name }).first();
  await answer.click();
  await settled(page);
  await expect(answer).toBeChecked();
}

function confirm(page: Page) {
  return accepted(page, () => button(page, "Confirm").click());
}

async function answer(page: Page, ...names: RegExp[]) {
  await expect(page.locator(".standing.mine")).toBeVisible();
  await toPresent(page);
  for (const name of names) await pick(page, name);
  await confirm(page);
}

/** Takes the first answer to every question, and the plain attack. */
async function decide(page: Page) {
  await settled(page);
  for (const question of await page.locator(".d20-answers").all()) {
    await question.getByRole("radio").first().click();
    await settled(page);
    await expect(question.getByRole("radio").first()).toBeChecked();
  }
  if (await page.locator(".d20-hand").count()) await pick(page, /\d Attack Nothing/);
  if (await page.getByText("Who rises a level?").count()) {
    await button(page, /^Up to/)
      .first()
      .click();
    await expectDraft(page, /^promote \d+/);
    await review(page, "d20-promotion");
  }
  await confirm(page);
}

test("a refereed battle is played to its end through the controls", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "d20-field", bots: { mira: "script", tobin: "script" } });
  const [baron, aldric] = [await visit(link("baron"), { phone: true }), await visit(link("aldric"), { phone: true })];
  const [horde, referee] = [await visit(link("horde")), await visit(link("referee"))];

  await accepted(referee, () => button(referee, "Wound").click());
  await expect(aldric.locator(".d20-vitals")).toContainText("47/52");
  await referee.getByLabel("Opportunity", { exact: true }).selectOption("fearsome-foe");
  await accepted(referee, () => button(referee, "Offer").click());

  await write(baron, "оборона");
  await expect(baron.getByRole("radio", { name: /\d Defence/ })).toBeChecked();
  await settled(baron);
  await baron.getByRole("radio", { name: /Deliberate defence/ }).tap();
  await expectDraft(baron, "deliberate defence");
  await review(baron, "d20-general");
  await confirm(baron);
  await expect(horde.locator(".d20-field")).not.toContainText("deliberate defence");

  await horde.getByRole("radio", { name: /\d Attack Nothing/ }).focus();
  await horde.keyboard.press("Space");
  await expectDraft(horde, "attack");
  await accepted(horde, () => button(horde, "Confirm").press("Enter"));
  await pick(aldric, /^Front/);
  await review(aldric, "d20-hero");
  await confirm(aldric);

  await expect(horde.locator(".d20-field")).toContainText("deliberate defence");
  await answer(horde, /Keep the plan/);
  await expect(aldric.getByRole("radio", { name: /^Fearsome foe.*By a quick roll [\d.]+%/ })).toBeAttached();
  await review(aldric, "d20-opportunity");
  await answer(aldric, /^Fearsome foe/);
  await expect(referee.getByText("How did the fight end?").first()).toBeVisible();
  await review(referee, "d20-referee");
  await decide(referee);
  await expect(baron.locator(".d20-die")).toHaveCount(2);
  await baron.locator(".d20-counter", { hasText: "Aldric" }).tap();
  await expect(baron.getByRole("dialog")).toContainText("Feats: Fearsome foe");
  await review(baron, "d20-hero-sheet");
  await button(baron, "Close").tap();

  await playToEnd([baron, horde, aldric, referee], decide);
  await expect(baron.locator(".standing")).toHaveText(/Victory|A draw/);
  await review(baron, "d20-played");
});

test("with no referee fights are quick, and terms need both generals", async ({ server, visit }) => {
  const bots = { aldric: "script", mira: "script", tobin: "script" };
  const link = await server.battle({ scenario: "d20-field", seat: "baron", bots });
  const [baron, horde] = [await visit(link("baron")), await visit(link("horde"))];
  await button(horde, "Take the seat").click();
  await answer(baron, /Parley/);
  await answer(horde, /\d Attack Nothing/);
  await expect(horde.getByRole("radio", { name: /Agree to talk/ })).toBeAttached();
  await review(horde, "d20-parley");
  await answer(horde, /Agree to talk/);
  await expect(baron.getByText("Terms hold only if both")).toBeVisible();
  await review(baron, "d20-talks");
  await answer(baron, /Winner: The Baron/);
  await answer(horde, /A draw/);

  await answer(horde, /Parley/);
  await answer(baron, /\d Attack Nothing/);
  await answer(baron, /Refuse and fight/);
  await expect(baron.locator(".d20-die")).toHaveCount(2);

  const again = await server.battle({ scenario: "d20-field", seat: "baron", bots });
  await baron.goto(again("baron"));
  await horde.goto(again("horde"));
  await button(horde, "Take the seat").click();
  for (const name of [/Parley/, /A draw/]) for (const page of [baron, horde]) await answer(page, name);
  await expect(baron.locator(".standing")).toHaveText("A draw");
});

test("two armies are built, imported, shared and sent into battle", async ({ visit }) => {
  const page = await visit("/calculators/d20/armies");
  const [first, second] = [page.locator(".d20-army").first(), page.locator(".d20-army").last()];
  await first.getByRole("button", { name: "+ Shock cavalry" }).click();
  await expect(first.locator("dd")).toHaveText(["250", "21,500", "2,500"]);
  await first.getByRole("button", { name: /^Shock cavalry/ }).click();
  await first.getByLabel("Men", { exact: true }).fill("many");
  await expect(first.getByRole("alert")).toContainText("many");
  await first.getByLabel("Men", { exact: true }).fill("50");
  await expect(first.locator(".d20-working")).toContainText("= 500");

  const load = (buffer: Buffer) =>
    second.locator("input[type=file]").setInputFiles({ name: "army.csv", mimeType: "text/csv", buffer });
  await load(Buffer.from("name,men,cr\nWatch,40,1\nGhosts,some,1"));
  await expect(second.getByRole("alert")).toContainText(/3.*Ghosts,some,1/);
  // Windows-1251 has the Russian letters in order, from 192.
  const table = [..."Отряд;Численность;CR;Особенности\nСтража;40;2;тяжелые"].map((sign) => sign.charCodeAt(0));
  await load(Buffer.from(table.map((code) => (code > 127 ? code - 0x410 + 192 : code))));
  await expect(second.locator("dd").first()).toHaveText("120");
  const saved = page.waitForEvent("download");
  await second.getByRole("button", { name: "Save as CSV" }).click();
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("Стража,40,2,heavy");
  await review(page, "d20-armies");

  const friend = await visit(page.url(), { phone: true });
  await expect(friend.locator(".document")).toContainText("+12");
  await button(friend, "To battle").tap();
  await friend.getByLabel("Second army").last().selectOption("script");
  await button(friend, "Start the battle").tap();
  await expect(friend.locator(".d20-host").first()).toContainText("ACR 500");
});

test("the odds of two strategies have an address that can be shared", async ({ visit }) => {
  const page = await visit("/calculators/d20/strategy");
  await page.getByLabel("The enemy's strategy").selectOption("attack");
  const friend = await visit(page.url(), { phone: true });
  await expect(friend.locator(".odds.good")).toHaveAttribute("title", "19/40");
  await expect(friend.getByText("both skirmish")).toHaveCount(0);
  await friend.goto("/calculators/d20/strategy?own=defence");
  await expect(friend.getByText("both skirmish")).toBeVisible();
  await review(friend, "d20-strategy");
});
