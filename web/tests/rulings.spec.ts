import {
  button,
  checkPage,
  click,
  expect,
  expectDraft,
  review,
  submit,
  test,
  textBox,
  toPresent,
  write,
} from "./support";
import { actFor, checkDice, fillOverride, override, pickTool, rewind } from "./support/rulings";
import { tokenOf } from "./support/server";

test("the referee overrides, acts for seats and rewinds, and the dice are checked", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "sengoku-first", bots: { east: "script" } });
  const [referee, west] = [await visit(link("referee")), await visit(link("west"), { phone: true })];
  const notice = west.locator(".rulings");
  await actFor(referee, "west", ["HQ A3; #1 B3; #2 B2; #3 B4; #4 A4; #5 B5"], "sent by post");

  await fillOverride(referee, { subject: "1", fields: { Place: "B2", Figures: 7 } });
  await expect(referee.getByRole("alert")).toContainText("B2 is taken by #2");
  await referee.getByLabel("Place", { exact: true }).selectOption("A1");
  await expect(referee.getByRole("dialog")).toContainText("Everyone is told");
  await expect(button(referee, "Make the change")).toBeDisabled();
  await review(referee, "override");
  await click(referee, "Close");
  await override(referee, { subject: "1", fields: { Figures: 7 } }, "a fever <b>");
  await expect(notice).toContainText("→ 7. Reason: “a fever <b>”");

  await actFor(referee, "west", ["command low", "#2 to C2"], "phoned in");
  await expect(west.locator(".battle")).toHaveAttribute("data-turn", "2");
  await rewind(referee, "Turn 1 of 4", "misheard");
  await expect(west.locator(".battle")).toHaveAttribute("data-turn", "1");
  await expect(notice).toContainText("misheard");
  await review(west, "rulings");
  await click(west, "Put my decision back in the box");
  await expectDraft(west, "#2 to C2");

  await expect(await checkDice(west)).toContainText("When the battle ends");
  await button(west, "Close").click();
  await toPresent(west);
  await write(west, "concede");
  await submit(west);
  await checkDice(west);
  await expect(west.getByRole("dialog")).toContainText("The dice are as promised.");
  await expect(west.getByRole("dialog")).toContainText("taken back by a rewind");
  await checkPage(west);
});

test("the referee enters a seat's dice, and a double click rewinds once", async ({ server, visit }) => {
  const link = await server.battle({ scenario: "sengoku-first", bots: { east: "script" } });
  const [referee, token] = [await visit(link("referee"), { phone: true }), tokenOf(link("west"))];
  const { you } = await server.call<{ you: { moment: string } }>("v1/battle", token);
  await server.call("v1/battle/by-hand", token, { moment: you.moment, rolls: ["command"] });
  await actFor(referee, "west", ["HQ A3; #1 B3; #2 B2; #3 B4; #4 A4; #5 B5"], "sent by post");

  const form = await pickTool(referee, "Act for a seat");
  await form.getByLabel("Reason").fill("a photograph");
  await form.locator(textBox(referee)).fill("command low");
  await click(referee, "Submit for this seat");
  await form.getByLabel("What came up").fill("6+5=11");
  await click(referee, "Enter for this seat");
  await expect(form).toContainText("6+5 = 11 (entered)");
  await click(referee, "Close");

  await (await pickTool(referee, "Rewind")).getByLabel("Reason").fill("cocked dice");
  await expect(form).toContainText("Private rolls were taken back");
  await checkPage(referee);
  await button(referee, "Go back").dblclick();
  await expect(referee.locator(".rulings")).toContainText("cocked dice");
  const { posts } = await server.call<{ posts: string[] }>("v1/battle/report", tokenOf(link("public")));
  expect(posts.join().match(/cocked/g)).toHaveLength(1);
});
