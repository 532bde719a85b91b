import { readFileSync } from "node:fs";
import { button, checkPage, draftOf, expect, expectDraft, review, suggest, test } from "./support";
import { chooseBattleFile, letDeadlinePass, openDeskTool, saveBattle, setAllowance } from "./support/keeping";
import { gunbai } from "./support/server";

test("a deadline plays a saved draft; the battle is exported, deleted and imported", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "ring-caves", bots: { dark: "script" } });
  const [referee, player] = [await visit(link("referee")), await visit(link("light"), { phone: true })];
  await setAllowance(referee, "2 days", "Play its draft");
  await expect(player.getByRole("timer")).toContainText(/(1 day 23\sh|2 days) left/);

  await openDeskTool(referee, "Deadlines");
  await button(referee, "Pause").click();
  await expect(player.getByRole("timer")).toContainText("Paused");
  await button(referee, "+1 day").click();
  await expect(player.getByRole("timer")).toContainText(/(2 days 23\sh|3 days) in hand/);
  await button(referee, "Resume").click();
  await review(referee, "deadlines");
  await button(referee, "Close").click();

  await suggest(player);
  await expect(player.getByRole("timer")).toContainText("Yours is saved.");
  await review(player, "deadline");
  const elsewhere = await visit(link("light"));
  await expectDraft(elsewhere, await draftOf(player));
  await elsewhere.close();

  await letDeadlinePass(server, referee);
  await expect(player.getByText("missed the deadline, and its saved draft was played").first()).toBeVisible();
  await checkPage(player);
  const [views, file] = [await saveBattle(player, "file"), await saveBattle(referee, "file")];
  expect(gunbai("verify", file).ok).toBe(true);
  expect(readFileSync(await saveBattle(player, "chronicle"), "utf8")).toContain("missed the deadline");

  await openDeskTool(referee, "Delete the battle");
  await referee.getByRole("checkbox", { name: "I understand" }).check();
  await button(referee, "Delete for everyone").click();
  await expect(player.getByRole("heading", { name: "This link leads to no battle" })).toBeVisible();

  await chooseBattleFile(referee, views);
  await expect(referee.getByText("only what one viewer saw")).toBeVisible();
  await button(referee, "Close").click();
  await chooseBattleFile(referee, file);
  await referee.getByRole("combobox").last().selectOption("script");
  await checkPage(referee);
  await button(referee, "Open the battle").click();
  await referee.getByRole("link", { name: "To the battle" }).click();
  await expect(referee.getByRole("timer")).toContainText("Paused");
});
