import type { Locator, Page } from "@playwright/test";
import {
  accepted,
  button,
  closeAside,
  expect,
  expectDraft,
  openAside,
  playToEnd,
  review,
  settled,
  test,
  textBox,
} from "./support";

const CAVES = { scenario: "ring-caves" };

const counter = (page: Page, unit: number) => page.locator(`[data-unit="${unit}"]`);
const dock = (page: Page) => page.locator(".screen-dock");
const sealButton = (page: Page) => dock(page).locator(".primary");
const reach = (page: Page, phase: string) => expect(page.locator(".ring-planner")).toHaveAttribute("data-phase", phase);
const seal = (page: Page) => accepted(page, () => sealButton(page).tap());
const stance = (page: Page, name: string) => page.locator(".ring-stances").getByRole("button", { name });

/** Each answer of the server may move the counters. */
async function touch(target: Locator) {
  await target.waitFor();
  await settled(target.page());
  await target.tap();
}

async function pick(page: Page, names: string[]) {
  for (const name of names) await touch(page.getByRole("button", { name }));
  await expect(dock(page)).toContainText("Picked 5 of 5");
}

/** Plays to the first round's stances, by the controls alone. */
async function muster(light: Page, dark: Page) {
  await pick(light, ["Iron Miners", "Gem Miners", "Erebor Guard", "Crossbowmen", "Veterans"]);
  await pick(dark, ["Cutthroats", "Spearmen", "Uruks", "Archers", "Troll"]);
  await expect(light.locator(".ring-advantages")).toContainText("Dark for Dark Deeds (#1, #2)");
  await expect(light.locator(".ring-advantages")).toContainText("Troll-bane (#6): depends on the enemy's pick");
  await touch(light.getByRole("button", { name: "Spend Hope" }));
  await expectDraft(light, "#1 #2 #4 #5 #6\nhope");
  await review(light, "ring-muster");
  for (const page of [light, dark]) await seal(page);

  await reach(light, "volley");
  await review(light, "ring-volley");
  await touch(counter(light, 5));
  await touch(light.getByRole("dialog").getByRole("button", { name: "Goblin Archers" }));
  await expectDraft(light, "#5 attack #11");
  await touch(button(light, "Done"));
  for (const page of [light, dark]) await seal(page);
  for (const page of [light, dark]) await touch(button(page, "To your move"));
}

test("a battle is played by touch on two phones", async ({ server, visit }) => {
  const link = await server.battle(CAVES);
  const [light, dark] = [await visit(link("light"), { phone: true }), await visit(link("dark"), { phone: true })];
  await muster(light, dark);

  await touch(stance(light, "Forward"));
  await touch(counter(light, 13));
  for (const unit of [5, 4]) {
    await touch(counter(light, unit));
    await touch(stance(light, "Rearward"));
  }
  await expect(light.locator(".ring-limits .broken")).toContainText("Yours in melee: 3; needed: 4");
  await expect(sealButton(light)).toBeDisabled();
  await touch(stance(light, "Defensive"));
  await expectDraft(light, "#1 forward against #13\n#2 open\n#4 defensive\n#5 rearward\n#6 open");
  await review(light, "ring-stances");
  for (const page of [light, dark]) await seal(page);

  await reach(light, "actions");
  await touch(counter(light, 1));
  const sheet = light.getByRole("dialog");
  const chance = sheet.locator(".ring-deed[aria-pressed=true] strong");
  await settled(light);
  const unaided = Number.parseFloat(await chance.innerText());
  await touch(button(light, "Spend Hope"));
  await expect.poll(async () => Number.parseFloat(await chance.innerText())).toBeGreaterThan(unaided);
  await touch(sheet.getByRole("button", { name: /^Pierce/ }));
  await expectDraft(light, /^#1 attack #\d+, hope, pierce\n/);
  await review(light, "ring-order");
  await touch(button(light, "Done"));
  for (const [unit, verb] of [
    [4, "protect"],
    [5, "leave"],
  ] as const) {
    await touch(counter(light, unit));
    await touch(sheet.locator(`[data-verb=${verb}]`).first());
    await expectDraft(light, new RegExp(`#${unit} ${verb}`));
    await touch(button(light, "Done"));
  }
  await review(light, "ring-orders");
  for (const page of [light, dark]) await seal(page);

  // The player follows the report, shows the dice of its working, and ends on the state that it reports.
  await openAside(light, "Report");
  await touch(light.locator(".report button.number").first());
  await expect(light.locator(".ring-feat").first()).toBeVisible();
  const faces = (await light.locator(".ring-die").allInnerTexts()).map((face) => (face === "6" ? "6★" : face));
  await openAside(light, "Report");
  await expect(light.locator(".entry[aria-current]")).toContainText(`Success dice: ${faces.join(" ")}`);
  await closeAside(light);
  await review(light, "ring-player");
  await light.getByRole("slider").press("End");
  await expect(light.locator(".near .ring-gone")).toContainText("#5 Crossbowmen");
  const left = await counter(light, 2).locator(".ring-health b").innerText();
  await openAside(light, "Report");
  await expect(light.getByRole("row", { name: "#2 Gem Miners" })).toContainText(`${left}/22`);
  await closeAside(light);

  const onlooker = await visit(link("public"));
  await expect(counter(onlooker, 2).locator(".ring-health b")).toHaveText(left);
  await expect(sealButton(onlooker)).toHaveCount(0);

  await playToEnd([light, dark], async (page) => {
    const phase = await page.locator(".ring-planner").getAttribute("data-phase");
    if (phase === "closing" && page === light) await review(page, "ring-closing");
    await seal(page);
  });
  await expect(dark.locator(".standing")).toHaveText(/Victory|A draw/);
  await dark.getByRole("slider").press("End");
  await expect(dark.locator(".ring-verdict")).toHaveText(/victory|stalemate/);
});

test("the controls follow the text, and work by keyboard alone", async ({ server, visit }) => {
  const page = await visit((await server.battle({ ...CAVES, bots: { dark: "script" } }))("light"));
  await textBox(page).fill("1 2 3 99");
  await expect(page.locator(".hint")).toContainText("Mend or clear the text");
  await page.getByRole("button", { name: "Crossbowmen" }).press("Space");
  await settled(page);
  await expect(textBox(page)).toHaveValue("1 2 3 99");
  await textBox(page).fill("1 2 3 guard");
  await expect(page.locator(".ring-card.picked")).toHaveCount(4);
  await page.getByRole("button", { name: "Crossbowmen" }).press("Space");
  await expect(dock(page)).toContainText("Picked 5 of 5");
  await accepted(page, () => button(page, "To battle").press("Enter"));
  await accepted(page, () => button(page, "Loose the volley").press("Enter"));
  await button(page, "Now").press("Enter");

  await reach(page, "stances");
  await settled(page);
  await counter(page, 5).focus();
  for (const lane of ["defensive", "rearward"]) {
    await page.keyboard.press("ArrowDown");
    await expect(page.locator(`[data-stance=${lane}] [data-unit="5"]`)).toBeFocused();
  }
  await button(page, "#3").press("Enter");
  await expect(textBox(page)).toHaveValue(/^#3 open\n#1 open\n.*#5 rearward$/s);
  await accepted(page, () => button(page, "Take these stances").press("Enter"));

  await expect(button(page, "Give the orders")).toBeVisible();
  for (const unit of [1, 2]) {
    await counter(page, unit).press("Enter");
    await page.locator("[data-verb=rally]").press("Enter");
    await expect(textBox(page)).toHaveValue(new RegExp(`#${unit} rally`));
    await page.keyboard.press("Escape");
    await expect(counter(page, unit)).toBeFocused();
  }
  await expect(textBox(page)).not.toHaveValue(/#1 rally/);
  await button(page, "Best targets for all").press("Enter");
  await expect(textBox(page)).not.toHaveValue(/#2 rally/);
});

test("the odds of a check have an address that can be shared", async ({ visit }) => {
  const page = await visit("/calculators");
  await page.getByRole("link", { name: "The odds of a check" }).click();
  await page.getByLabel("Success dice", { exact: true }).fill("0");
  await page.getByLabel("Target number", { exact: true }).fill("10");
  await button(page, "Target number: less").click();
  await expect(page.locator(".odds.good")).toContainText("25%");

  const friend = await visit(page.url(), { phone: true });
  await expect(friend.locator(".odds.good")).toContainText("25%");
  await touch(button(friend, "Success dice: more"));
  await review(friend, "ring-check");
});
