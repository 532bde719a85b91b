import { button, expect, review, submit, test, textBox } from "./support";

test("a player reads advice and takes it, for as long as the referee allows", async ({ server, visit }) => {
  const address = await server.battle({ scenario: "ring-caves" });
  const [light, referee] = [await visit(address("light"), { phone: true }), await visit(address("referee"))];
  await textBox(light).fill("my own idea");
  await button(light, "Advice").click();
  const sheet = light.getByRole("dialog", { name: "Advice" });
  await expect(sheet).toContainText("opening check");
  await review(light, "advice");
  const advised = (await sheet.locator("pre").textContent()) ?? "";
  await expect(light.locator("textarea")).toHaveValue("my own idea");
  await button(light, "Take into the draft").click();
  await expect(textBox(light)).toHaveValue(advised.trimEnd());
  await submit(light);

  await button(referee, "Referee's desk").click();
  await referee.getByRole("button", { name: /^Advice/ }).click();
  await referee.getByRole("radio", { name: "None" }).click();
  await expect(light.getByText("Nobody may ask for advice.")).toBeVisible();
  await expect(button(light, /^(Advice|Advise me)$/)).toHaveCount(0);
});
