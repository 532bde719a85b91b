// Deadlines and files, for a page in English.

import { expect, type Page } from "@playwright/test";
import type { Battle } from "../../src/api/types.gen";
import { button, click } from "./play";
import { pickTool } from "./rulings";
import { type Server, tokenOf } from "./server";

export async function openDeskTool(page: Page, title: string) {
  await pickTool(page, title);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
}

/** Both are given as the page words them: "1 day", "Play its draft". */
export async function setAllowance(referee: Page, allowance: string, late: string) {
  await openDeskTool(referee, "Deadlines");
  await referee.getByLabel("Time for each decision").selectOption({ label: allowance });
  await referee.getByLabel("If a side is late").selectOption({ label: late });
  await button(referee, "Save").click();
  await expect(referee.getByRole("dialog")).toHaveCount(0);
}

/** Brings the deadline to two seconds from now, which the page's form cannot, and waits until it is applied. */
export async function letDeadlinePass(server: Server, referee: Page) {
  const token = tokenOf(referee.url());
  const deadline = async () => (await server.call<Battle>("v1/battle", token)).deadline;
  let due = 0;
  // On a busy machine that time may be past before the server reads it, and is then refused.
  await expect(async () => {
    const revision = (await deadline())?.revision;
    due = Math.floor(Date.now() / 1000) + 2;
    await server.call("internal/deadline", token, { revision, changes: [{ due }] });
  }).toPass({ timeout: 30_000 });
  await expect.poll(async () => (await deadline())?.due).not.toBe(due);
}

/** Gives the path of what was saved, which lasts as long as the page. */
export async function saveBattle(page: Page, what: "file" | "chronicle"): Promise<string> {
  await openDeskTool(page, "Save the battle");
  const download = page.waitForEvent("download");
  await button(page, `Save the ${what}`).click();
  const path = await (await download).path();
  await button(page, "Close").click();
  return path;
}

/** Chooses a battle file on the front page. */
export async function chooseBattleFile(front: Page, path: string) {
  const chooser = front.waitForEvent("filechooser");
  await click(front, "Open a battle file…");
  await (await chooser).setFiles(path);
}
