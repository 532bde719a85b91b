// Armies outside a battle: survivors, the shelf, Sengoku's builder and secret choice, and heroes from their sheets.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Started } from "../src/api/types.gen";
import { button, click, expect, review, settled, test } from "./support";
import { beginWith, expectSound, exportText, openTab } from "./support/editor";
import { gunbai } from "./support/server";

const SHEETS = join(import.meta.dirname, "../../crates/gunbai/tests/sheets");

async function startBattle(page: Page) {
  await click(page, "Start the battle");
  await expect(page).toHaveURL(/\/(links|battle)#/);
}

for (const scenario of ["sengoku-first", "d20-field", "ring-caves"]) {
  test(`the survivors of ${scenario} fight on`, async ({ server, visit }) => {
    const path = test.info().outputPath("over.gunbai");
    gunbai("new", scenario, path, "--seed", "1");
    gunbai("autoplay", path);
    const { token } = await server.call<Started>("v1/battles/import", "", { file: readFileSync(path, "utf8") });
    const page = await visit(`/battle#${token}`, { phone: true });
    await click(page, "Result");
    await click(page, "Fight on with the survivors");
    await settled(page);
    await expect(page.getByRole("dialog").locator(".document")).toHaveCount(2);
    await review(page, `${scenario}-survivors`);
    await click(page, "On to the next battle");
    await expect(page).toHaveURL(new RegExp(`/new\\?scenario=${scenario}`));
    await expect(page.getByLabel(/^Army: /).locator("option:checked")).toHaveText([/after “/, /after “/]);
    if (scenario === "ring-caves") await review(page, "new-with-armies");
    await startBattle(page);
  });
}

test("an army is built, kept, deleted and brought back", async ({ visit }) => {
  const page = await visit("/calculators/sengoku/army", { phone: true });
  await page.getByLabel("The army’s name").fill("Takeda");
  await page.getByRole("spinbutton", { name: "Samurai spears" }).fill("2");
  // §Y4: twice 12 figures at 23, and two sets of shields at 10.
  await expect(page.getByText("Spent: 572 of 2,000")).toBeVisible();
  await review(page, "sengoku-army-builder");
  await click(page, "Keep in my armies");
  await expect(page.getByText("It is kept in")).toBeVisible();
  await page.goto("/armies");
  await click(page, "Takeda");
  await click(page, "Delete");
  await expect(button(page, "Takeda")).toBeHidden();
  await click(page, "Bring back");
  await click(page, "Takeda");
  await click(page, "Lead into battle");
  await expect(page.getByLabel(/^Army: /).locator("option:checked")).toHaveText(["Takeda", "The scenario’s own"]);
  await startBattle(page);
});

test("players choose their armies, and then deploy them", async ({ server, visit }) => {
  const side = "units = 'chosen'\nbudget = 800";
  const link = await server.battle({
    scenario_text: `ruleset = 'sengoku'\ntitle = 'Choice'\n[west]\n${side}\n[east]\n${side}`,
  });
  const [west, east] = [await visit(link("west"), { phone: true }), await visit(link("east"))];
  const cavalry = west.getByRole("spinbutton", { name: "Heavy cavalry" });
  await cavalry.fill("3");
  await expect(west.getByText("980 of 800")).toBeVisible();
  await expect(button(west, "Confirm")).toBeDisabled();
  await cavalry.fill("2");
  await expect(west.getByText("660 of 800")).toBeVisible();
  await review(west, "sengoku-army-choice");
  await click(west, "Confirm");
  await click(east, "A balanced army");
  await click(east, "Confirm");
  await expect(west.locator('.sengoku-planner[data-phase="deploy"]')).toBeAttached();
});

test("a hero joins from a stat block, and an army is kept from the editor", async ({ server, visit }) => {
  const page = await visit("/editor");
  await beginWith(page, (await server.scenarios()).find(({ id }) => id === "d20-field")?.title ?? "");
  await openTab(page, "first");
  await click(page, "From a stat block or Foundry");
  await page.getByLabel("Paste a stat block").fill(readFileSync(join(SHEETS, "pathfinder.txt"), "utf8"));
  await review(page, "hero-read");
  await click(page, "Add: Sergeant Maud Orrel");
  await expectSound(page);
  await click(page, "Keep or replace this army");
  await review(page, "editor-army");
  await click(page, "Keep in my armies");
  await click(page, "Close");
  expect(await exportText(page)).toContain("Sergeant Maud Orrel");
  await page.goto("/armies");
  await review(page, "armies");
  await page.locator(".card").getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText("Sergeant Maud Orrel");
  await review(page, "army");
});

test("an adversary joins from a Foundry file", async ({ server, visit }) => {
  const page = await visit("/editor", { phone: true });
  await beginWith(page, (await server.scenarios()).find(({ id }) => id === "ring-caves")?.title ?? "");
  await openTab(page, "dark");
  await click(page, "From a stat block or Foundry");
  const file = join(SHEETS, "tor2e-adversary.json");
  const { name } = JSON.parse(readFileSync(file, "utf8"));
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await page.getByRole("radio", { name: "A unit" }).check();
  await click(page, `Add: ${name}`);
  await expectSound(page);
  expect(await exportText(page)).toContain(name);
});
