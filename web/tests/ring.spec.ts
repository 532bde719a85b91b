import { button, expect, review, test } from "./support";

test("the odds of a check have an address that can be shared", async ({ visit }) => {
  const page = await visit("/calculators");
  await page.getByRole("link", { name: "The odds of a check" }).click();
  await page.getByLabel("Success dice", { exact: true }).fill("0");
  await page.getByLabel("Target number", { exact: true }).fill("10");
  await button(page, "Target number: less").click();
  await expect(page.locator(".odds.good")).toContainText("25%");

  const friend = await visit(page.url(), { phone: true });
  await expect(friend.locator(".odds.good")).toContainText("25%");
  await button(friend, "Success dice: more").tap();
  await review(friend, "ring-check");
});
