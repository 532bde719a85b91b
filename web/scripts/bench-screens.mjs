// Times each main screen of the served app, from an empty cache until it stops changing. `scripts/bench screens` runs it.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { heading, median, row } from "./figures.mjs";

const SMALL = { sengoku: "sengoku-river", d20: "d20-siege", ring: "ring-ford" };
const PAGES = ["", "new", "armies", "editor", "lab", "tournament", "campaign", "me"];
const MOST_SECONDS = 1;

const binary = resolve(process.argv[2]);
const folder = mkdtempSync(join(tmpdir(), "gunbai-"));
// No real bot's token may reach the server.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GUNBAI_")));
const gunbai = (...words) => JSON.parse(execFileSync(binary, [...words, "--json"], { cwd: folder, env }));
const server = spawn(binary, ["serve", "--port", "0", "--data", "data", "--json"], {
  cwd: folder,
  env,
  // Its log would fill a pipe that nobody reads.
  stdio: ["ignore", "pipe", "ignore"],
});

async function address() {
  for await (const line of createInterface(server.stdout))
    if (line.includes('"url"')) return JSON.parse(`{${line}}`).url;
}

async function ask(site, path, token, body) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  return (await fetch(`${site}/api/v1/${path}`, init)).json();
}

/** Gives the referee's token. */
async function upload(site) {
  return (await ask(site, "battles/import", "", { file: readFileSync(join(folder, "b"), "utf8") })).token;
}

/** The tokens of a battle a few steps in, and at its end. */
async function battleScreens(site, scenario) {
  let { waiting_for: seats } = gunbai("new", scenario, "b", "--seed", "4711", "--force");
  for (let step = 0; step < 3; step++) {
    for (const seat of seats) gunbai("submit", "b", "--as", seat, "--bot", "script");
    seats = gunbai("resolve", "b").waiting_for;
  }
  const referee = await upload(site);
  const player = (await ask(site, "battle/links", referee)).find(({ seat }) => seat === seats[0]).token;
  gunbai("autoplay", "b");
  return { "a player": player, "the referee": referee, "the end": await upload(site) };
}

/** Runs in the page. */
function noteChanges() {
  const note = () => {
    globalThis.changed = performance.now();
  };
  new MutationObserver(note).observe(document, { subtree: true, childList: true });
}

const isStill = () => !("waiting" in document.documentElement.dataset) && performance.now() > globalThis.changed + 500;

const browser = await chromium.launch(launchOptions);

async function time(title, url) {
  const { seconds } = await median(3, async () => {
    const page = await browser.newPage();
    await page.addInitScript(noteChanges);
    await page.goto(url);
    await page.waitForFunction(isStill);
    const changed = await page.evaluate(() => globalThis.changed);
    await page.close();
    return { seconds: changed / 1000 };
  });
  row(title, `${seconds.toFixed(2)} s`, `${MOST_SECONDS} s`, seconds <= MOST_SECONDS);
}

try {
  const site = await address();
  heading();
  for (const path of PAGES) await time(`/${path}`, `${site}/${path}`);
  for (const [game, small] of Object.entries(SMALL)) {
    for (const path of [`rules/${game}`, `calculators/${game}`]) await time(`/${path}`, `${site}/${path}`);
    const largest = join(import.meta.dirname, `../../tools/bench/largest/${game}.toml`);
    for (const [title, scenario] of Object.entries({ [small]: small, [`The largest of ${game}`]: largest })) {
      const screens = Object.entries(await battleScreens(site, scenario));
      for (const [screen, token] of screens) await time(`${title}: ${screen}`, `${site}/battle#${token}`);
    }
  }
} finally {
  await browser.close();
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true });
}
