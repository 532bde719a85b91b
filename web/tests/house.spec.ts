import { checkPage, click, expect, review, settled, test } from "./support";
import {
  beginBlank,
  beginWith,
  control,
  expectSound,
  exportText,
  importText,
  openTab,
  place,
  startThisBattle,
  verdict,
} from "./support/editor";
import { addUnitType, changeHouseRule, fieldUnitType, findSetting } from "./support/house";
import { tokenOf } from "./support/server";

test("a new unit type and a house rule reach the players, the reference and the odds", async ({ visit }) => {
  const page = await visit("/editor", { phone: true });
  await beginBlank(page, "Sengoku");
  await addUnitType(page, "samurai-spears", "Warrior <monks>", { morale: 6 });
  await changeHouseRule(page, "house.low_target", 12);
  await changeHouseRule(page, "house.movement.step", 0.5);
  await page.getByRole("button", { name: /^A step forward: back to the usual 1/ }).click();
  await page.getByRole("textbox", { name: "Find a rule or a number" }).fill("");
  await page.getByRole("checkbox", { name: "Only what is changed (2)" }).check();
  await expect(page.locator("[data-setting^=house]")).toHaveCount(1);
  await review(page, "house-rules");
  await fieldUnitType(page, "west", 0, "Warrior <monks>");

  await startThisBattle(page);
  const change = "Total needed at low difficulty: 12 (usually 6)";
  await expect(page.getByRole("listitem").filter({ hasText: change })).toBeVisible();
  await page.getByRole("combobox", { name: "East" }).selectOption("script");
  await page.getByRole("button", { name: /^Start/ }).click();
  await click(page, "House rules: 2");
  const token = tokenOf(page.url());
  await expect(page.getByRole("dialog")).toContainText("Warrior <monks>, a new type");
  await review(page, "house-sheet");
  await page.getByRole("dialog").getByRole("button", { name: "§C1" }).click();
  await expect(page.getByRole("dialog", { name: /§C1/ })).toContainText(`★ House rule. ${change}`);
  await page.getByRole("link", { name: "Open in the rule reference" }).click();
  await expect(page.locator("#rule-U5")).toContainText("Warrior <monks> ★");

  await page.getByRole("link", { name: "Calculators" }).click();
  await settled(page);
  await page.getByRole("link", { name: /melee/i }).click();
  await settled(page);
  await page.getByRole("radio", { name: "Warrior <monks>" }).first().check();
  await page.reload();
  await expect(page.locator(".sengoku-gauge")).toBeVisible();
  await review(page, "house-calculator");
  expect(page.url()).not.toContain(token);
  const stranger = await visit(page.url());
  await expect(stranger.getByText("a battle that this browser does not know")).toBeVisible();
  await expect(stranger.getByRole("radio", { name: "Heavy cavalry" }).first()).toBeAttached();
  await expect(stranger.getByRole("radio", { name: "Warrior <monks>" })).toHaveCount(0);
});

test("a file's own house rules are shown, mended and reset", async ({ visit }) => {
  const page = await visit("/editor");
  await importText(
    page,
    `ruleset = "sengoku"
     title = "Bent"
     options = ["rice_gives_cover"]
     house.ammunition = 50
     types.riders = { like = "light-cavalry", rules = "bows" }
     west.units = ["riders"]
     east.units = ["samurai-bows"]`,
  );
  await verdict(page).getByRole("button").click();
  await page.getByRole("dialog").getByRole("button", { name: "House rules › Ammunition at the start" }).click();
  await control(page, "house", "ammunition").fill("5");
  // §U5: light cavalry gallops 4.
  await expect((await findSetting(page, "types.riders.gallop")).locator("input")).toHaveAttribute("placeholder", "4");
  await changeHouseRule(page, "options.turns_cost_per_45", true);
  const winter = await findSetting(page, "house.climate.winter");
  await winter.getByRole("combobox", { name: "1" }).selectOption("Fog");
  await review(page, "house-table");
  await expect(winter).toBeVisible();
  const file = await exportText(page);
  for (const line of [
    "rice_gives_cover = true",
    "turns_cost_per_45 = true",
    'winter = ["fog", "clear", "overcast", "light-snow", "light-snow", "heavy-snow"]',
  ]) {
    expect(file).toContain(line);
  }
  await click(page, "Reset all");
  await expectSound(page);
  expect(await exportText(page)).not.toMatch(/house|options/);

  await page.goto("/editor");
  await beginBlank(page, /Ring/);
  await changeHouseRule(page, "house_rules.heavy_blow", 3);
  expect(await exportText(page)).toContain("heavy_blow = 3");
});

test("a d20 scenario is made on a phone, and priced by its own rules", async ({ visit }) => {
  const page = await visit("/editor", { phone: true });
  await beginBlank(page, /d20/);
  await openTab(page, "first");
  await click(page, "Your own unit");
  await control(page, "sides", 0, "units", 1, "men").fill("40");
  await control(page, "sides", 0, "units", 1, "cr").fill("2");
  await click(page, "Heavy");
  // §A2: 40 men of CR 2 and half as much again, at 50 gp a point.
  await expect(place(page, "sides", 0, "units", 1)).toContainText("ACR 120 · 6,000 gp");
  await click(page, "Add a commander");
  await settled(page);
  await page.getByRole("checkbox", { name: /from its parts/ }).check();
  await control(page, "sides", 0, "commanders", 0, "strategy", "ranks").fill("4");
  await click(page, "Paladin");
  await click(page, "Add a hero");
  await control(page, "sides", 0, "heroes", 0, "name").fill("Ada");
  await settled(page);
  await page.getByRole("checkbox", { name: "The side has a special task" }).check();
  await expectSound(page);
  await review(page, "d20-editor-side");

  await changeHouseRule(page, "house_rules.modifiers.heavy.acr", 100);
  const leads = await findSetting(page, "house_rules.leads");
  await leads.getByRole("textbox", { name: "Position, row 2" }).fill("3");
  await leads.getByRole("button", { name: "Remove row 5" }).click();
  await expectSound(page);
  await checkPage(page);
  await openTab(page, "first");
  await expect(place(page, "sides", 0, "units", 1)).toContainText("ACR 160 · 6,000 gp");
  await startThisBattle(page);
  await expect(page.getByText("The table of results: the scenario has its own")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Ada" })).toBeAttached();

  await page.goto("/editor");
  await beginWith(page, "The Siege of Ravenhold");
  await expect(page.getByText("+7 fortification")).toBeVisible();
  await openTab(page, "first");
  await page.getByRole("button", { name: /^Militia × 200/ }).click();
  await expect(page.getByRole("button", { name: "Poor gear", exact: true })).toHaveAttribute("aria-pressed", "true");
});
