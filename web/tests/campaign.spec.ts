import type { Page } from "@playwright/test";
import { click, expect, review, settled, test } from "./support";
import { fightOut } from "./support/leagues";

const CAMPAIGNS = [
  { title: "Three Clans", factions: ["Takeda", "Uesugi"], hasMoney: true },
  { title: "The Barony at War", factions: ["The Barony", "The Steppe"], hasMoney: true },
  { title: "The Return to Moria", factions: ["Durin's Folk", "Orcs of Moria"], hasMoney: false },
];

/** Presses the button of the open form, and waits for it to close. */
async function send(page: Page, name: string) {
  await settled(page);
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function hire(page: Page, name: string, index = 0) {
  await page.getByRole("button", { name: "Hire", exact: true }).nth(index).click();
  await page.getByLabel("Name, if you like").fill(name);
  await send(page, "Hire");
}

for (const { title, factions, hasMoney } of CAMPAIGNS) {
  test(`three battles of ${title}, with a browser for each player`, async ({ visit, server }) => {
    const referee = await visit("/");
    await referee.getByRole("link", { name: "New campaign" }).click();
    await click(referee, `Start : ${title}`);
    await click(referee, "Links");
    const players: Page[] = [];
    for (const name of factions)
      players.push(await visit(await referee.getByLabel(`Link: ${name}`).inputValue(), { phone: true }));
    await click(referee, "Close");
    const [first, second] = players as [Page, Page];
    for (const army of await referee.locator("details.army > summary").all()) await army.click();

    for (const number of [1, 2, 3]) {
      if (number === 2) {
        await click(referee, "Start a battle");
        await referee.getByLabel(/^I referee it/).uncheck();
        await send(referee, "Start a battle");
      } else {
        await click(first, "Offer battle");
        await send(first, "Offer battle");
        await click(second, "Accept");
        await send(second, "Accept");
      }
      await fightOut(server, players);
      for (const page of [referee, ...players])
        await expect(page.getByText(`Earlier battles (${number})`)).toBeVisible();

      await click(referee, /^Move on to/);
      await send(referee, "Move on");
      if (number === 3) break;
      // With no money it is the referee who sends help.
      for (const [index, page] of players.entries()) {
        const name = `Fresh ${number} of ${index}`;
        await (hasMoney ? hire(page, name) : hire(referee, name, index));
        await expect(page.getByRole("button", { name: `Open ${name}` })).toBeVisible();
      }
      // After a battle its name may be known, as a prisoner's.
      await expect(second.locator("main")).not.toContainText(`Fresh ${number} of 0`);
    }

    await expect(second.locator("details.army")).toHaveCount(1);
    await expect(second.locator(".treasury")).toHaveCount(hasMoney ? 1 : 0);
    await review(first, `campaign-player-${factions[0]}`);

    await click(referee, "Result from a tabletop");
    await referee.getByRole("radio", { name: new RegExp(`^${factions[1]}`) }).check();
    await review(referee, `campaign-tabletop-${factions[0]}`);
    await send(referee, "Enter the result");
    await expect(first.getByText(`won by ${factions[1]}. Entered by hand.`)).toBeVisible();
    await review(referee, `campaign-referee-${factions[0]}`);

    await click(first, "From the beginning");
    await expect(first.getByRole("dialog").getByText(/back from battle/)).toHaveCount(4);
  });
}

test("losses from a tabletop are ransomed, replaced and remembered", async ({ visit }) => {
  const referee = await visit("/campaign");
  await click(referee, "Start : Three Clans");
  await click(referee, "Links");
  const takeda = await visit(await referee.getByLabel("Link: Takeda").inputValue(), { phone: true });
  const uesugi = await visit(await referee.getByLabel("Link: Uesugi").inputValue());
  await click(referee, "Close");

  await click(referee, "Result from a tabletop");
  const guard = referee.getByRole("dialog").locator("details", { hasText: "Kai Guard" });
  await guard.locator("summary").click();
  await guard.getByRole("spinbutton", { name: "Dead" }).fill("1");
  await guard.getByRole("spinbutton", { name: "Captured" }).fill("2");
  await send(referee, "Enter the result");

  await click(uesugi, "Name a ransom");
  await uesugi.getByRole("spinbutton", { name: "Ransom" }).fill("40");
  await review(uesugi, "campaign-ransom");
  await send(uesugi, "Name a ransom");
  await click(takeda, "Bring home");
  await send(takeda, "Bring home");
  await expect(takeda.locator(".treasury")).toContainText("Treasury 460.");
  await expect(uesugi.locator(".treasury")).toContainText("Treasury 540.");

  await click(takeda, "Open Kai Guard");
  await click(takeda, "Replace losses");
  await send(takeda, "Replace losses");
  await click(takeda, "Open Kai Guard");
  await expect(takeda.getByRole("dialog")).toContainText(/1 dead, 2 captured.*2 back from captivity.*1 fresh/);
  await click(takeda, "Close");

  await click(takeda, "Move troops");
  await takeda.getByRole("checkbox", { name: "Wind Riders" }).check();
  await takeda.getByRole("textbox", { name: "Name" }).fill("Vanguard");
  await send(takeda, "Move troops");
  await expect(takeda.locator("details.army")).toHaveCount(2);

  await referee.getByRole("button", { name: "Correct money or points" }).first().click();
  await referee.getByRole("spinbutton", { name: "Treasury" }).fill("7");
  await referee.getByLabel("Why").fill("A bad harvest");
  await send(referee, "Correct money or points");
  await expect(takeda.getByText("The referee's reason: A bad harvest")).toBeVisible();
});
