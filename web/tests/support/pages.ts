import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export const PHONE = { width: 360, height: 640 };
export const LANDSCAPE = { width: 640, height: 360 };
export const DESKTOP = { width: 1280, height: 800 };

/**
 * Waits until the page has all that it asked for, live updates aside, and has drawn it. An answer that comes between
 * the aim of a click and its landing may move or disable the target, and the click is then lost without a word.
 */
export async function settled(page: Page) {
  const isQuiet = async () => {
    // Preact runs its effects just after a frame.
    await new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
    return !document.documentElement.hasAttribute("data-waiting") && [...document.images].every((one) => one.complete);
  };
  await expect.poll(() => page.evaluate(isQuiet), { message: "the page stops waiting", intervals: [50] }).toBe(true);
}

/** Keeps back the page's requests to these addresses, as a slow server would, until what it gives is called. */
export async function holdBack(page: Page, addresses: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return release;
}

/** The page as it is now has no serious axe fault, no missing sentence and nothing wider than the screen. */
export async function checkPage(page: Page) {
  await settled(page);
  await checkLayout(page);
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

async function checkLayout(page: Page) {
  expect((await page.locator("body").innerHTML()).match(/⟦[^⟧]*/g), "missing words").toBeNull();
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  expect(spill, "pixels wider than the screen").toBeLessThanOrEqual(0);
  if (await page.locator(".battle").count()) await expectOneScreen(page);
}

/** A battle's page cannot be scrolled, and its bar, board, hint and dock are wholly in view. */
export async function expectOneScreen(page: Page) {
  const astray = await page.evaluate(() => {
    const parts = document.querySelectorAll(
      ".battle-bar button, .screen-board, .screen-hint, .screen-dock > :not(dialog)",
    );
    const isOut = (part: Element) => {
      const { top, left, right, bottom } = part.getBoundingClientRect();
      return !part.closest("dialog") && (top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1);
    };
    const panel = document.querySelector(".screen-panel");
    return [
      ...[...parts].filter(isOut).map((part) => `${part.className} ${part.textContent}`),
      ...(document.documentElement.scrollHeight > innerHeight ? ["the page"] : []),
      ...(panel && panel.scrollWidth > panel.clientWidth ? ["the panel, sideways"] : []),
    ];
  });
  expect(astray, "what does not fit the screen").toEqual([]);
}

/**
 * Checks the page in both languages, themes and widths, and leaves it as it was. With `SCREENSHOTS=1` it also saves
 * `web/screenshots/NAME-ru-dark-360.png` and the like, and a battle on its side too.
 */
export async function review(page: Page, name: string) {
  const [size, lang] = [page.viewportSize() ?? DESKTOP, await page.locator("html").getAttribute("lang")];
  const looks = [
    ["ru", "dark", PHONE],
    ["en", "light", DESKTOP],
  ] as const;
  for (const [lang, colorScheme, size] of looks) {
    await setLanguage(page, lang);
    await setTheme(page, colorScheme);
    await page.setViewportSize(size);
    await checkPage(page);
    if (process.env.SCREENSHOTS) await photograph(page, `${name}-${lang}`);
  }
  await setTheme(page, "light");
  await page.setViewportSize(size);
  await setLanguage(page, lang ?? "en");
  await settled(page);
}

async function photograph(page: Page, name: string) {
  const isBattle = (await page.locator(".battle").count()) > 0;
  for (const size of isBattle ? [PHONE, LANDSCAPE, DESKTOP] : [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    await settled(page);
    for (const colorScheme of ["light", "dark"] as const) {
      await setTheme(page, colorScheme);
      await checkLayout(page);
      await page.evaluate(() => scrollTo(0, 0));
      const path = join(import.meta.dirname, `../../screenshots/${name}-${colorScheme}-${size.width}.png`);
      await page.screenshot({ path, fullPage: (await page.getByRole("dialog").count()) === 0 });
    }
  }
}

async function setTheme(page: Page, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
}

/** As another tab would, so that it works behind an open dialog too. */
function setLanguage(page: Page, lang: string) {
  return page.evaluate((lang) => {
    localStorage.setItem("gunbai:lang", JSON.stringify(lang));
    dispatchEvent(new StorageEvent("storage", { key: "gunbai:lang" }));
  }, lang);
}
