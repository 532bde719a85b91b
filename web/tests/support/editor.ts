// Driving the scenario editor. The names of controls are the English ones.

import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { settled } from "./pages";
import { click } from "./play";

/** From `/editor`: begins with a blank scenario of the game with this title. */
export async function beginBlank(page: Page, game: string | RegExp) {
  await settled(page);
  const card = page.locator(".card").filter({ has: page.getByRole("heading", { name: game }) });
  await card.getByRole("button", { name: "Start from blank" }).click();
  await expectSound(page);
}

/** From `/editor`: begins with a copy of a built-in scenario. */
export async function beginWith(page: Page, title: string) {
  await click(page, title);
  await expectSound(page);
}

/** From `/editor`. */
export async function importText(page: Page, text: string) {
  await page.locator("input[type=file]").setInputFiles({ name: "mine.toml", mimeType: "", buffer: Buffer.from(text) });
}

/** Opens a section by its id. */
export async function openTab(page: Page, id: string) {
  await settled(page);
  await page.locator(`[data-tab="${id}"]`).click();
  await settled(page);
}

/** The field, list or item that edits the value at a path. */
export function place(page: Page, ...path: (string | number)[]): Locator {
  return page.locator(`[data-path='${JSON.stringify(path)}']`);
}

/** The box or menu of the value at a path. */
export function control(page: Page, ...path: (string | number)[]): Locator {
  return place(page, ...path)
    .locator("input, select, textarea")
    .first();
}

/** The verdict on the scenario as it now stands. */
export function verdict(page: Page): Locator {
  return page.locator('.editor-verdict[aria-busy="false"]');
}

export async function expectSound(page: Page) {
  await expect(verdict(page)).toHaveText(/Ready to play|Можно играть/);
}

export async function exportText(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await click(page, "Download");
  return readFile(await (await download).path(), "utf8");
}

/** Goes on to the page of a new battle, where the seats are chosen. */
export async function startThisBattle(page: Page) {
  await click(page, "Start this battle");
  await expect(page.getByRole("group", { name: "Your own" })).toBeVisible();
}

/** A cell of Sengoku's field, alone for its middle or with how far east and south of that, in cells. */
type Spot = string | [cell: string, east: number, south: number];

/** Chooses a brush and draws through some spots: with a finger if the page has touch, or else with the mouse. */
export async function paint(page: Page, brush: string, ...spots: Spot[]) {
  await settled(page);
  await page.getByRole("radio", { name: brush, exact: true }).check();
  await page.locator(".sengoku-canvas").evaluate((canvas) => canvas.scrollIntoView({ block: "center" }));
  const points = [];
  for (const [cell, east, south] of spots.map((spot) => (typeof spot === "string" ? ([spot, 0, 0] as const) : spot))) {
    const box = await page.locator(`[data-cell="${cell}"]`).boundingBox();
    if (!box) throw new Error(`no cell ${cell}`);
    points.push({ x: box.x + box.width * (0.5 + east), y: box.y + box.height * (0.5 + south) });
  }
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) {
    const screen = await page.context().newCDPSession(page);
    for (const [index, point] of points.entries()) {
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [point] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return screen.detach();
  }
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
