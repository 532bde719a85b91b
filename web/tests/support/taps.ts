// A test taps faster than any hand, which the app would take for double taps. These tell the two apart.

import type { Locator, Page } from "@playwright/test";
import { settled } from "./pages";

/** Longer than the app waits before it takes another tap at the same place. */
const DELIBERATE_MS = 600;
const DOUBLE_TAP_MS = 200;

interface Tap {
  x: number;
  y: number;
  /** In milliseconds since 1970. */
  time: number;
}

declare global {
  var lastTap: Tap;
}

/** Runs in each page before the app. Unless the hand is `hasty`, it aims anew before each tap, as by scrolling. */
export function followTaps(hasty: boolean) {
  const note = ({ clientX, clientY, timeStamp }: PointerEvent) => {
    globalThis.lastTap = { x: clientX, y: clientY, time: performance.timeOrigin + timeStamp };
    if (!hasty) dispatchEvent(new Event("wheel"));
  };
  addEventListener("pointerdown", note, true);
}

/** Waits as a person does who looks before they tap. */
export async function look(page: Page) {
  await settled(page);
  await page.evaluate((ms) => new Promise((wake) => setTimeout(wake, ms)), DELIBERATE_MS);
}

/** Taps where the last tap fell. It bears its own time, so it is as quick on a slow machine. */
export async function tapAgain(page: Page, time?: number) {
  const { x, y, time: first } = await page.evaluate(() => lastTap);
  const timestamp = (time ?? first + DOUBLE_TAP_MS) / 1000;
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  await screen.detach();
  await settled(page);
}

/** The second tap lands when it does most harm: once the page has changed under the finger. */
export async function doubleTap(target: Locator) {
  const page = target.page();
  // A scroll at the last moment would bring it under the last tap, with no time to see it.
  await target.scrollIntoViewIfNeeded();
  await look(page);
  await target.tap();
  await settled(page);
  await tapAgain(page);
}
