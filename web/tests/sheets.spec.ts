// The sheets and pages that no other test stops at: each is reviewed, and each sheet is closed by Escape.

import type { Locator, Page } from "@playwright/test";
import type { Battle } from "../src/api/types.gen";
import { button, click, expect, review, settled, test } from "./support";
import { beginWith, importText, openTab } from "./support/editor";
import { chooseBattleFile, saveBattle } from "./support/keeping";
import { closedIn, tap } from "./support/sengoku";
import { type Server, tokenOf } from "./support/server";

/** Presses buttons, each in what the last one opened, reviews the sheet that they lead to and closes it. */
async function reviewSheet(page: Page, name: string, ...way: (string | RegExp | Locator)[]) {
  const sheets = page.getByRole("dialog");
  for (const step of way) {
    await settled(page);
    const within = (await sheets.count()) > 0 ? sheets.last() : page;
    const isName = typeof step === "string" || step instanceof RegExp;
    await (isName ? within.getByRole("button", { name: step, exact: true }) : step).first().click();
  }
  await expect(sheets.last()).toBeVisible();
  await review(page, name);
  for (let open = await sheets.count(); open > 0; open--) await page.keyboard.press("Escape");
  await expect(sheets).toHaveCount(0);
}

async function playAsAdvised(server: Server, address: string, turns: number) {
  for (;;) {
    const { turn, finished } = await server.call<Battle>("v1/battle", tokenOf(address));
    if (finished || turn > turns) return;
    await server.decideAsAdvised(address);
  }
}

test("the referee's desk", async ({ server, visit }) => {
  const page = await visit((await closedIn(server))("referee"), { phone: true });
  await review(page, "referee");
  await reviewSheet(page, "desk", "Menu");
  await reviewSheet(page, "desk-forum", "Forum");
  const tools = {
    note: /^Referee's note/,
    advice: /^Advice Whether/,
    act: /^Act for a seat/,
    rewind: /^Rewind/,
    audit: /^Check the dice/,
    export: /^Save the battle/,
    delete: /^Delete the battle/,
  };
  for (const [id, tool] of Object.entries(tools)) await reviewSheet(page, `desk-${id}`, "Menu", tool);

  const file = await saveBattle(page, "file");
  await page.goto("/");
  await chooseBattleFile(page, file);
  await reviewSheet(page, "import");
  await reviewSheet(page, "forget", /^Remove from the list/);
});

test("a Sengoku player's sheets", async ({ server, visit }) => {
  const link = await closedIn(server);
  await server.decide(link("west"), "low");
  const page = await visit(link("west"), { phone: true });
  await reviewSheet(page, "text", "Text");
  await reviewSheet(page, "sengoku-pass", "No orders");
  await reviewSheet(page, "sengoku-concession", "Give up…");
  await tap(page, "C3");
  await review(page, "sengoku-unit");
  await tap(page, "A3", "E3");
  await review(page, "sengoku-shooting");
  await tap(page, "E1");
  await review(page, "sengoku-march");
  await click(page, "Chronicle");
  await reviewSheet(page, "report", "Report");
  await reviewSheet(page, "post", "Post");
  await reviewSheet(page, "sengoku-legend", "Map and legend");
  await reviewSheet(page, "enlarged", "Map and legend", /Enlarge$/);
  await page.goto(link("west").replace("battle", "links"));
  await reviewSheet(page, "replace-link", "Replace");
});

test("the sheets of a d20 hero and of a Ring unit, and the dice after the battle", async ({ server, visit }) => {
  const d20 = await server.battle({ scenario: "d20-field" });
  const page = await visit(d20("public"), { phone: true });
  await reviewSheet(page, "d20-person", page.locator(".d20-people button"));

  const ring = await server.battle({ scenario: "ring-caves", bots: { dark: "script" } });
  await playAsAdvised(server, ring("light"), 1);
  await page.goto(ring("public"));
  await click(page, "Now");
  await reviewSheet(page, "ring-unit", page.locator("[data-unit]"));
  await playAsAdvised(server, ring("light"), Infinity);
  await page.goto(ring("light"));
  await reviewSheet(page, "luck", "Dice");
});

test("the pages that lead to others", async ({ visit }) => {
  const page = await visit("/nowhere", { phone: true });
  await review(page, "missing");
  for (const name of ["lab", "armies", "campaign", "editor/nowhere"]) {
    await page.goto(`/${name}`);
    await review(page, `empty-${name.replace("/", "-")}`);
  }
  await page.goto("/campaign#nosuchlink");
  await review(page, "league-gone");
});

test("the editor's other tabs and its list of faults", async ({ visit }) => {
  const page = await visit("/editor", { phone: true });
  const tabs = [
    ["sengoku", "Assault on the Manor", ["battle", "text"]],
    ["ring", "The Glittering Caves", ["battle", "house"]],
    ["d20", "The Field of Greywater", ["battle", "house", "second"]],
  ] as const;
  for (const [game, title, ids] of tabs) {
    await page.goto("/editor");
    await beginWith(page, title);
    for (const id of ids) {
      await openTab(page, id);
      await review(page, `editor-${game}-${id}`);
    }
  }
  await reviewSheet(page, "hero-import", "From a stat block or Foundry");
  await page.goto("/editor");
  await reviewSheet(page, "editor-delete", /^Delete: /);
  await importText(
    page,
    `ruleset = "sengoku"
    seeson = "winter"
    field.map = "....F\\n.H\\n"
    west.units = ["samurai-bows", { type = "samurai-bows", figures = 500 }]
    east.units = "samurai-bow"`,
  );
  await click(page, /^\d faults$/);
  await expect(page.getByRole("dialog")).toContainText(/Battle › Title ?This must be filled in/);
  await reviewSheet(page, "editor-faults");
});

test("a campaign's forms", async ({ visit }) => {
  const referee = await visit("/campaign", { phone: true });
  await click(referee, "Start : Three Clans");
  await click(referee, "Links");
  const takeda = await visit(await referee.getByLabel("Link: Takeda").inputValue(), { phone: true });
  const uesugi = await visit(await referee.getByLabel("Link: Uesugi").inputValue(), { phone: true });
  await reviewSheet(referee, "league-links");
  await referee.locator("details.army > summary").first().click();
  const forms = {
    post: ["Forum post"],
    delete: ["Delete the campaign"],
    advance: [/^Move on to/],
    note: ["Write in the chronicle"],
    faction: ["Add a faction"],
    calendar: ["Correct the calendar"],
    accounts: ["Correct money or points"],
    raise: ["Add an army"],
    battle: ["Start a battle"],
    army: ["More…"],
    disband: ["More…", "Disband"],
    ranks: ["Open Kai Guard", "Correct the ranks"],
    chronicle: ["From the beginning"],
  };
  for (const [id, way] of Object.entries(forms)) await reviewSheet(referee, `campaign-${id}`, ...way);

  const own = {
    hire: ["Hire"],
    move: ["Move troops"],
    challenge: ["Offer battle"],
    unit: ["Open Kai Guard"],
    split: ["Open Kai Guard", "Split"],
    merge: ["Open Kai Guard", "Merge"],
    dismiss: ["Open Kai Guard", "Dismiss"],
  };
  for (const [id, way] of Object.entries(own)) await reviewSheet(takeda, `campaign-${id}`, ...way);
  await click(takeda, "Offer battle");
  await takeda.getByRole("dialog").getByRole("button", { name: "Offer battle" }).click();
  await expect(button(takeda, "Withdraw")).toBeVisible();
  await review(takeda, "campaign-offered");
  await reviewSheet(uesugi, "campaign-accept", "Accept");
  await click(uesugi, "Accept");
  await uesugi.getByRole("dialog").getByRole("button", { name: "Accept" }).click();
  await expect(button(referee, "Call off")).toBeVisible();
  await review(referee, "campaign-fighting");
  await takeda.goto("/");
  await expect(takeda.getByRole("link", { name: "Three Clans" })).toBeInViewport();
  await review(takeda, "front-leagues");
});

test("a tournament before it begins", async ({ visit }) => {
  const organiser = await visit("/tournament", { phone: true });
  await organiser.getByLabel("Title").fill("Winter Cup");
  await click(organiser, "Open for joining");
  const entrant = await visit(await organiser.getByLabel("Link: For joining").inputValue(), { phone: true });
  await review(entrant, "tournament-join");
  await entrant.getByLabel("Your name").fill("Ann");
  await click(entrant, "Join");
  await expect(entrant.getByText("You are in.")).toBeVisible();
  await review(entrant, "tournament-joined");

  await reviewSheet(organiser, "tournament-add", "Add a player or a bot");
  await click(organiser, "Add a player or a bot");
  await organiser.getByLabel("Name", { exact: true }).fill("Bob");
  await organiser.getByRole("dialog").getByRole("button", { name: /^Add/ }).click();
  await expect(button(organiser, "Manage Bob")).toBeVisible();
  await review(organiser, "tournament-gather");
  await click(organiser, "Links");
  await review(await visit(await organiser.getByLabel("Link: Invitation for Bob").inputValue()), "tournament-invited");
  await click(organiser, "Close");

  await click(organiser, "Begin with 2 players");
  await reviewSheet(organiser, "tournament-manage", "Manage Ann");
  await reviewSheet(organiser, "tournament-result", /^Enter the result/);
});
