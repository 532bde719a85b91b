// Driving the editor's house-rules tab. The names of controls are the English ones.

import { expect, type Locator, type Page } from "@playwright/test";
import { control, expectSound, openTab, place } from "./editor";

async function search(page: Page, text: string) {
  await openTab(page, "house");
  await page.getByRole("textbox", { name: "Find a rule or a number" }).fill(text);
}

/** A setting's field by its key in the file, such as `house.movement.step`. Whatever holds it is opened. */
export async function findSetting(page: Page, key: string): Promise<Locator> {
  await search(page, key);
  const field = page.locator(`[data-setting="${key}"]`);
  const line = page.locator(`[data-line="${key.replace(/\.[^.]*$/, "")}"] button[aria-expanded="false"]`);
  await expect(field.or(line)).toBeVisible();
  if (await line.isVisible()) await line.click();
  return field;
}

/** Sets a number, or switches an option or a flag. */
export async function changeHouseRule(page: Page, key: string, value: number | boolean) {
  const input = (await findSetting(page, key)).locator("input");
  await (typeof value === "boolean" ? input.setChecked(value) : input.fill(String(value)));
  await expectSound(page);
}

/** Adds a Sengoku unit type as a copy of the type `like`, with `values` by their keys, and gives its id. */
export async function addUnitType(page: Page, like: string, name: string, values: Record<string, number> = {}) {
  await findSetting(page, `types.${like}.figures`);
  await place(page, "types", like).getByRole("button", { name: "Make a copy" }).click();
  const added = page.locator('[data-line^="types."]').last();
  await expect(added).not.toHaveAttribute("data-line", `types.${like}`);
  const id = (await added.getAttribute("data-line"))?.replace("types.", "") ?? "";
  for (const [key, value] of Object.entries({ name, ...values }))
    await control(page, "types", id, key).fill(`${value}`);
  await expectSound(page);
  return id;
}

/** Makes a unit of a Sengoku army, counted from 0 in its list, one of the type with this name. */
export async function fieldUnitType(page: Page, seat: string, unit: number, name: string) {
  await openTab(page, "armies");
  await place(page, seat, "units", unit).first().getByRole("button").first().click();
  await control(page, seat, "units", unit, "type").selectOption(name);
  await expectSound(page);
}
