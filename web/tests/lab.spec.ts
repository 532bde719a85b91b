import { readFile } from "node:fs/promises";
import { button, click, expect, review, test } from "./support";
import { beginWith } from "./support/editor";

test("the editor's scenario is studied, stopped, swept and saved on a phone", async ({ visit }) => {
  const page = await visit("/editor", { phone: true });
  const save = async (name: string) => {
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
    return readFile(await download.path(), "utf8");
  };
  await beginWith(page, "First Blood");
  await click(page, "Test in the lab");
  await expect(page.getByLabel("Scenario", { exact: true })).toContainText("Yours: First Blood");

  await page.getByLabel("Battles", { exact: true }).selectOption("100000");
  await click(page, "Run the battles");
  await expect(page.getByText(/Battles played: [1-9].* of at most 100,000/)).toBeVisible();
  await click(page, "Stop and show the results");
  await expect(page.getByText("these are the results so far")).toBeVisible();
  await expect(page.getByRole("img", { name: "Chart: Where figures fall" })).toBeVisible();
  await review(page, "lab-study");

  // With 99 points to start with, the west cannot be caught.
  await page.getByRole("radio", { name: "What a setting does" }).check();
  await page.getByLabel("Setting", { exact: true }).selectOption("season");
  await expect(button(page, "winter")).toHaveAttribute("aria-pressed", "true");
  await review(page, "lab-words");
  await page.getByLabel("Setting", { exact: true }).selectOption("west.points");
  await page.getByLabel("Battles for each value").selectOption("10");
  await page.getByLabel("Values", { exact: true }).fill("0,100");
  await click(page, "Run the battles");
  await expect(page.getByRole("alert")).toContainText("value 100 will not do");
  await page.getByLabel("Values", { exact: true }).fill("0,99");
  await click(page, "Run the battles");
  await expect(page.getByRole("row", { name: /^99 100% \(72.2–100%\)/ })).toBeVisible();
  expect(await save("CSV")).toContain("west.points = 99,99,10,1,");
});

test("a handicap is told without the file's keys, and goes into a battle", async ({ visit }) => {
  const page = await visit("/lab?scenario=d20-siege&question=even", { phone: true });
  await click(page, "Run the battles");
  await expect(page.getByText(/is even with .*Strategy bonus/)).toBeVisible();
  await review(page, "lab-handicap");
  expect(await page.locator("main").innerText()).not.toMatch(/d20-siege|sides\.|strategy =/);
  await click(page, "Start a battle with this handicap");
  await expect(page.getByRole("group", { name: "Your own" }).getByRole("radio")).toBeChecked();
});
