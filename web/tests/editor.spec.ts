import { button, click, expect, holdBack, review, settled, test } from "./support";
import {
  beginBlank,
  beginWith,
  control,
  expectSound,
  exportText,
  importText,
  openTab,
  paint,
  place,
  startThisBattle,
  verdict,
} from "./support/editor";
import { cell } from "./support/sengoku";

test("a Sengoku scenario is made on a phone, and its battle starts", async ({ visit }) => {
  const page = await visit("/", { phone: true });
  await page.getByRole("link", { name: "Make a scenario" }).click();
  await beginBlank(page, "Sengoku");

  await paint(page, "Forest", "A1", "C1");
  await paint(page, "Hill", "G4");
  await paint(page, "Shallow river", ["E1", 0.45, -0.45], ["E4", 0.45, 0.45], ["D4", 0.45, 0.45], ["D8", 0.45, 0.45]);
  await paint(page, "Fence", ["G4", -0.35, 0]);
  await paint(page, "Bridge", ["B6", 0.4, 0]);
  await expect(verdict(page)).toHaveText("1 fault");
  await expect(place(page, "field", "bridge", 0)).toContainText("B6");
  await review(page, "editor-field");
  await click(page, "Undo");
  await paint(page, "Bridge", ["E2", 0.4, 0]);
  await click(page, "Northern rows: more");

  await openTab(page, "armies");
  await place(page, "west", "units").getByRole("button", { name: "Add a unit" }).click();
  await control(page, "west", "units", 1, "type").selectOption("Heavy cavalry");
  await control(page, "west", "units", 1, "count").fill("2");
  await settled(page);
  await place(page, "east", "characters").getByRole("button", { name: "Add a character" }).click();
  await page.getByRole("checkbox", { name: /^Deputy/ }).check();
  await control(page, "east", "characters", 1, "penalty").fill("1");
  await review(page, "editor-armies");

  await openTab(page, "battle");
  await control(page, "title").clear();
  await expect(control(page, "title")).toHaveAccessibleDescription("This must be filled in");
  await control(page, "title").fill("The <Ford>");
  await control(page, "season").selectOption("Winter");
  await expect(control(page, "turns")).toHaveAttribute("placeholder", "6");
  await page.reload();
  await expectSound(page);
  const file = await exportText(page);
  // Every row number is one more than was painted, for the row that was added in the north.
  for (const line of [
    'season = "winter"',
    "1 . . . . . . . . .\n2 F F F . . . . . .\n",
    "5 . . . . . . H . .\n",
    'river = ["E2-E5 east", "E5 south", "D6-D9 east"]',
    'bridge = ["E3 east"]',
    'fence = ["G5 west"]',
    'units = ["ashigaru-spears", { type = "heavy-cavalry", count = 2 }]',
    '{ name = "Samurai", deputy = true, penalty = 1 }',
  ]) {
    expect(file).toContain(line);
  }

  await startThisBattle(page);
  await page.getByRole("combobox", { name: "East" }).selectOption("script");
  await page.getByRole("button", { name: /^Start/ }).click();
  await expect(page.getByRole("heading", { name: "The <Ford>" })).toBeVisible();
});

test("mouse and keys paint, a stroke is undone whole, and no scenario overwrites another", async ({ visit }) => {
  const page = await visit("/editor");
  await beginWith(page, "Assault on the Manor");
  await paint(page, "Marsh", "D1", "D3");
  await expect(cell(page, "D2")).toHaveAccessibleName("D2, Marsh");
  await page.keyboard.press("Control+z");
  for (const name of ["D1", "D2", "D3"]) await expect(cell(page, name)).toHaveAccessibleName(`${name}, Open ground`);
  await page.keyboard.press("Control+Shift+z");
  await expect(cell(page, "D3")).toHaveAccessibleName("D3, Marsh");

  await cell(page, "A8").focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(cell(page, "A7")).toHaveAccessibleName("A7, Marsh");
  await page.getByRole("radio", { name: "Clear an edge" }).check();
  await cell(page, "E4").focus();
  await page.keyboard.press("Shift+ArrowRight");
  expect(await exportText(page)).toContain('rampart = ["F5 west"]');

  await page.getByRole("link", { name: "Your scenarios" }).click();
  await beginWith(page, "Assault on the Manor");
  await expect(cell(page, "A7")).toHaveAccessibleName("A7, Open ground");
  await page.goto("/editor");
  await expect(page.getByRole("link", { name: "Assault on the Manor" })).toHaveCount(2);
  await review(page, "editor-home");
  await page.getByRole("link", { name: "Assault on the Manor" }).last().click();
  await expect(cell(page, "A7")).toHaveAccessibleName("A7, Marsh");
});

test("a faulty file opens, and each fault leads to its mending", async ({ visit }) => {
  const page = await visit("/editor");
  await importText(page, 'ruleset = "sengoku"\ntitle = "Unclosed');
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await importText(
    page,
    `# Mine
    title = "Faulty"
    seeson = "winter"
    field.map = "....F\\n.H\\n"
    west.units = ["samurai-bows", { type = "samurai-bows", figures = 500 }]
    east.units = "samurai-bows"`,
  );
  await control(page, "ruleset").selectOption("Sengoku");
  await click(page, "3 faults");
  // The armies are drawn only when their survey has come, and the list of faults is out of date until the proof has.
  const [prove, survey] = [await holdBack(page, "**/editor/proof"), await holdBack(page, "**/calculators/survey")];
  await click(page, "Remove this key");
  await expect(page.getByRole("dialog")).not.toContainText("seeson");
  await page.getByRole("button", { name: "Armies › Figures" }).click();
  prove();
  await expect(verdict(page)).toHaveText("2 faults");
  survey();
  await expect(control(page, "west", "units", 1, "figures")).toBeFocused();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("12");
  await expect(verdict(page)).toHaveText("1 fault");
  await click(page, "Start this battle");
  await click(page, "Field › The map in the file");
  await click(page, "Keep it as shown");
  await expectSound(page);

  await openTab(page, "text");
  const source = page.getByRole("textbox");
  await expect(source).toHaveValue(/^# Mine\n.*1 \. \. \. \. F\n2 \. H \. \. \.\n/s);
  await source.fill((await source.inputValue()).replace("Faulty", "Mended"));
  await click(page, "Apply the text");
  await expect(page.getByRole("heading", { name: "Mended" })).toBeVisible();
});

test("a second press removes nothing by a fault that is already mended", async ({ visit }) => {
  const page = await visit("/editor");
  await importText(
    page,
    `ruleset = "sengoku"
    title = "Fenced"
    field.fence = ["Z1 west", "C2 west"]
    field.map = ".....\\n....."
    west.units = "samurai-bows"
    east.units = "samurai-bows"`,
  );
  await expect(verdict(page)).toHaveText("1 fault");
  const prove = await holdBack(page, "**/editor/proof");
  await click(page, "Remove");
  await button(page, "Remove").dispatchEvent("click");
  prove();
  await expectSound(page);
  expect(await exportText(page)).toContain('fence = ["C2 west"]');
});

test("a ring scenario is made with an ability that both armies share", async ({ visit }) => {
  const page = await visit("/editor");
  await beginBlank(page, /Ring/);
  await click(page, "river");
  await page.getByLabel("Features of the field: a word of your own").fill("mist");
  await page.getByLabel("A different number for each side").check();
  await control(page, "pick", "dark").fill("1");

  await openTab(page, "light");
  await click(page, "Add an ability");
  const ability = place(page, "light", "abilities", "ability");
  await control(page, "light", "abilities", "ability", "name").fill("Mist-born");
  await ability.getByRole("button", { name: "mist", exact: true }).click();
  await ability.getByRole("checkbox").check();
  await click(page, "Add a unit");
  await place(page, "light", "units", 1, "abilities").getByRole("button", { name: "Mist-born" }).click();
  await click(page, "Add a ranged weapon");
  await control(page, "light", "units", 1, "ranged", 0, "damage").fill("5");
  await review(page, "editor-ring");
  await openTab(page, "dark");
  await click(page, "Mist-born");
  await expectSound(page);
  const file = await exportText(page);
  for (const line of [
    'field = ["river", "mist"]',
    "light = 24\ndark = 1",
    'abilities = ["ability"]\nranged = [{ name = "bows", rating = 2, damage = 5, injury = 14 }]',
    '[dark.abilities.ability]\nname = "Mist-born"\nfavoured = ["melee"]\nfield = ["mist"]\nadvantage = true',
  ]) {
    expect(file).toContain(line);
  }

  // Removing an ability takes it from its bearers too, in one step.
  await openTab(page, "light");
  await ability.getByRole("button", { name: /^Mist-born/ }).click();
  await ability.getByRole("button", { name: "Remove" }).click();
  await expectSound(page);
  await click(page, "Undo");
  expect(await exportText(page)).toBe(file);
  await startThisBattle(page);
});

test("work is not lost to a second tab, and a full storage is told of", async ({ visit }) => {
  const page = await visit("/editor");
  await beginBlank(page, /Ring/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await control(other, "rounds").fill("9");
  await expect(control(page, "rounds")).toHaveValue("9");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await control(page, "title").fill("Unsaved");
  await expect(page.getByText("could not save the scenario")).toBeVisible();
  expect(await exportText(page)).toContain('title = "Unsaved"\nrounds = 9');
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
});

test("a generated scenario opens for editing", async ({ visit }) => {
  const page = await visit("/editor");
  // The generator takes seconds of every core, and the API's tests run it.
  await page.route("**/calculators/generate", (route) => {
    const { seed, season } = route.request().postDataJSON();
    return route.fulfill({
      json: `ruleset = "sengoku"\ntitle = "Seed ${seed}, ${season}"`,
      contentType: "application/json",
    });
  });
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.getByLabel("Season").selectOption("Autumn");
  await click(page, "Generate");
  await expect(page.getByRole("heading", { name: "Seed 7, autumn" })).toBeVisible();
});

test("typed text goes along to a download, another tab, the lab and a battle, and outlives a reload there", async ({
  visit,
}) => {
  const page = await visit("/editor");
  await beginWith(page, "First Blood");
  const retitle = async (title: string) => {
    await openTab(page, "text");
    const source = page.getByRole("textbox");
    await source.fill((await source.inputValue()).replace(/^title = .*/m, `title = ${title}`));
  };
  await retitle('"Unclosed');
  await click(page, "Start this battle");
  await expect(page.getByRole("alert")).toContainText("Unclosed");
  expect(await exportText(page)).toContain('title = "Unclosed\n');
  await click(page, "Drop what I typed");
  await click(page, "Bring back");
  await expect(page.getByRole("textbox")).toHaveValue(/Unclosed/);

  await retitle('"Second"');
  await openTab(page, "battle");
  await expect(control(page, "title")).toHaveValue("Second");

  await retitle('"Third"');
  await click(page, "Test in the lab");
  await expect(page).toHaveURL(/lab/);
  await page.reload();
  await expect(page.getByLabel("Scenario", { exact: true })).toContainText("Yours: Third");
  await page.goBack();

  await retitle('"Fourth"');
  await startThisBattle(page);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Fourth" })).toBeChecked();
  await page.getByRole("radio", { name: "First Blood" }).check();
  await page.getByRole("radio", { name: "Fourth" }).check();

  const elsewhere = await visit(page.url());
  await expect(elsewhere.getByText("The scenario of this address is not here")).toBeVisible();
  await expect(button(elsewhere, "Start the battle")).toHaveCount(0);
});
