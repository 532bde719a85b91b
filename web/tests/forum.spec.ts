// A referee whose players never open the app.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, click, clipboard, expect, review, settled, test } from "./support";

const card = (page: Page, seat: string) => page.getByRole("region", { name: seat, exact: true });
const box = (page: Page, seat: string) => card(page, seat).getByRole("textbox", { name: /^The message/ });

/** As a person would: the text is in the clipboard, the box is clicked, and keys paste it. */
async function paste(page: Page, seat: string, message: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await settled(page);
  await box(page, seat).click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(box(page, seat)).toHaveValue(message);
}

async function copy(page: Page, name: string | RegExp): Promise<string> {
  await settled(page);
  await page.getByRole("button", { name }).click();
  await expect(page.getByRole("button", { name })).toContainText("Copied");
  return clipboard(page);
}

async function playTurn(page: Page) {
  await settled(page);
  await button(page, "Play the turn").dblclick();
  await settled(page);
}

test("a Sengoku turn takes six clicks from two messages to three posts", async ({ visit }) => {
  const page = await visit("/new?scenario=sengoku-first");
  await page.getByLabel("Referee on a forum").check();
  await button(page, "Start the battle").click();
  await paste(page, "West", "HQ B3; #1 B3; #2 B2; #3 B5; #4 A3; #5 B6");
  await paste(page, "East", "HQ F3; #6 F5; #7 F3; the rest in reserve");
  await playTurn(page);

  // §C1: 2 + 3 and half of Calm 2 make 6, which gives 5 orders and half of Art of War 2.
  await expect(page.locator(".forum-bar")).toContainText("Roll first: West and East");
  await card(page, "West").getByLabel("Dice thrown on the forum").fill("2 + 3");
  await click(page, "Takeda: low difficulty");
  await expect(card(page, "West")).toContainText("You have 6 orders");
  await click(page, "Uesugi: low difficulty");
  await expect(card(page, "East")).toContainText(/You have \d orders/);
  const prompt = await copy(page, "Copy the prompt : West");
  expect(prompt).toContain("You have 6 orders");
  expect(prompt).not.toContain("Uesugi");

  await page.evaluate(() => {
    addEventListener(
      "click",
      () => sessionStorage.setItem("clicks", `${Number(sessionStorage.clicks ?? 0) + 1}`),
      true,
    );
  });
  await paste(page, "West", "[b]Приказы на ход 1[/b]\n1) №1 на С3, затем на D3\n2) Красные копейщики — на с6");
  await paste(page, "East", '[quote="Uesugi"]\n> 1. #7 to E3 then to E2\n> standing: #6 no attacks\n[/quote]');
  await expect(card(page, "West").locator(".preview")).toContainText("Red Lancers");
  await expect(card(page, "East").locator(".preview")).toContainText("E2");
  await button(page, "Play the turn").click();
  await expect(page.getByRole("heading", { name: "Messages. Turn 2" })).toBeVisible();
  const posts = [];
  for (const reader of ["everyone", "West", "East"]) posts.push(await copy(page, `Copy the post : ${reader}`));
  expect(await page.evaluate(() => sessionStorage.clicks)).toBe("6");

  for (const post of posts) expect(post).toMatch(/^\[.*Turn 1.*C3.*E3/s);
  // §X2: the later legs of a march, and who is in reserve, are their own side's.
  expect(posts.map((post) => post.includes("D3"))).toEqual([false, true, false]);
  expect(posts.map((post) => post.includes("E2"))).toEqual([false, false, true]);
  expect(posts.map((post) => /Sado Levy +\d.*reserve/.test(post))).toEqual([false, false, true]);

  await page.getByRole("button", { name: "Copy the picture: everyone" }).click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(["image/png"]);
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the picture: East" }).click();
  expect(readFileSync(await (await saved).path()).toString("latin1", 1, 4)).toBe("PNG");

  await button(page, "Takeda: high difficulty").click();
  await box(page, "West").fill("#2 to C2");
  await review(page, "forum");
});

test("a fault is shown at its line, and messages and settings outlive a reload", async ({ server, visit }) => {
  const page = await visit((await server.battle({ scenario: "ring-caves" }))("referee"), { phone: true });
  await button(page, "Forum").tap();
  const boxes = page.getByRole("textbox", { name: /^The message/ });
  await boxes.first().fill("Hello!\n[i]auto[/i]");
  await boxes.nth(1).fill("auto");
  await page.getByLabel("Format").selectOption("discord");
  await page.getByLabel("Language of the posts").selectOption("ru");
  await page.reload();

  await expect(page.locator(".editor .faulty")).toHaveText("Hello!");
  await expect(button(page, "Play the turn")).toBeDisabled();
  await settled(page);
  await button(page, "Leave out line 1").tap();
  await playTurn(page);
  await expect(boxes.first()).toBeEmpty();
  const part = await copy(page, /^Copy part 1 of \d+ : Gimli/);
  expect(part).toMatch(/^#+ [А-Я]/);
  expect(part.length).toBeLessThanOrEqual(2000);
});

test("d20's heroes and the referee's own decisions are played from the same screen", async ({ server, visit }) => {
  const link = await server.battle({
    scenario: "d20-field",
    bots: { horde: "script", mira: "script", tobin: "script" },
  });
  const page = await visit(link("referee").replace("#", "/forum#"));
  await box(page, "The Baron's Host").fill("[b]Round 1[/b]\nattack");
  await box(page, "Aldric").fill("> vanguard");
  await playTurn(page);
  // §S15: the bot has chosen a slow strategy, which the baron may answer.
  await expect(card(page, "The Baron's Host")).toContainText("slow");
  await box(page, "The Baron's Host").fill("keep");
  await playTurn(page);
  await expect(card(page, "The Baron's Host")).toBeHidden();

  await page.getByText(/^Out of turn/).click();
  await box(page, "Referee").fill("describe: The ford runs red.");
  await click(page, "Play it now");
  await expect(box(page, "Referee")).toBeEmpty();
  await settled(page);
  await card(page, "Aldric").getByRole("button", { name: "Fill in a suggestion" }).click();
  await playTurn(page);
  expect(await copy(page, "Copy the post : everyone")).toContain("The ford runs red.");
});
