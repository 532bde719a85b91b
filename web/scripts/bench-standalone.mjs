// Measures gunbai.html beside the native binary, and prints a table. `scripts/bench standalone` runs it, on Linux.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";
import { heading, median, row } from "./figures.mjs";

const [binary, built] = process.argv.slice(2).map((path) => resolve(path));
const file = join(built, "gunbai.html");
const SCENARIO = "sengoku-meeting";
const RUNS = 5;

const server = await chromium.launchServer(launchOptions);
const browser = await chromium.connect(server.wsEndpoint());
const system = await browser.newBrowserCDPSession();

/** What `work` gives, and the processor time that all the pages and their workers took meanwhile. */
async function withProcessorTime(work) {
  const times = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.filter(({ type }) => type === "renderer").map(({ id, cpuTime }) => [id, cpuTime]));
  };
  const before = await times();
  const result = await work();
  return [result, [...(await times())].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0)];
}

/** Lets the whole browser run one part of the time in so many. DevTools' own throttling would spare the workers. */
async function slowed(times, work) {
  let isDone = times === 1;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const began = performance.now();
    await sleep(4);
    process.kill(-server.process().pid, "SIGSTOP");
    await sleep((performance.now() - began) * (times - 1));
    process.kill(-server.process().pid, "SIGCONT");
  }
  return working;
}

/** Runs in the page: presses the first button as soon as it can be, and notes when an order can be given. */
function playAtOnce() {
  globalThis.ready = new Promise((resolve) => {
    let isPressed = false;
    new MutationObserver(() => {
      const play = document.querySelector(".hero .primary:not([aria-disabled=true])");
      if (play && !isPressed) play.click();
      isPressed ||= play !== null;
      if (document.querySelector("html:not([data-waiting]) .screen-board svg")) resolve(performance.now() / 1000);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function opening(times) {
  const page = await browser.newPage({ offline: true });
  await page.addInitScript(playAtOnce);
  const open = () => page.goto(pathToFileURL(file).href).then(() => page.evaluate(() => globalThis.ready));
  const [seconds, processor] = await withProcessorTime(() => slowed(times, open));
  await page.close();
  return { seconds, processor };
}

/** Runs in the page. A sweep of one value plays the same battles as `simulate`. */
async function simulate({ scenario, bot, battles }) {
  const ask = async (path, body) =>
    (await globalThis.gunbaiFetch(`/api/internal/lab/${path}`, { body: JSON.stringify(body) })).json();
  const sweep = { source: { scenario }, question: "sweep", setting: "west.points", values: "0" };
  let job = await ask("start", { ...sweep, battles, first_bot: bot, second_bot: bot, swap: false, seed: 1 });
  while (job.report === null) {
    await new Promise((wake) => setTimeout(wake, 400));
    job = await ask(`job?id=${job.id}`);
  }
  if (job.played !== battles) throw new Error(JSON.stringify(job));
}

async function simulations(bot, battles) {
  const page = await browser.newPage({ offline: true });
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.goto(pathToFileURL(file).href);
  const inPage = () => withProcessorTime(() => page.evaluate(simulate, { scenario: SCENARIO, bot, battles }));
  const ours = await median(3, async () => ({ seconds: (await inPage())[1] }));
  await page.close();
  const line = `TIMEFORMAT=%U; { time "$0" simulate ${SCENARIO} --bots ${bot} --battles ${battles} --threads 1 --seed 1 &>/dev/null; } 2>&1`;
  const native = await median(3, () => ({ seconds: Number(execFileSync("bash", ["-c", line, binary])) }));
  const share = native.seconds / ours.seconds;
  const rate = ({ seconds }) => (battles / seconds).toPrecision(3).replace(/.*e.*/, Number);
  const found = `${share.toFixed(2)} of the native speed: ${rate(ours)} a second of processor time, against ${rate(native)}`;
  row(`\`${bot}\` battles in the page, one core`, found, "Half", share >= 0.5);
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const site = readdirSync(join(built, "site")).map((name) => readFileSync(join(built, "site", name)));
const wire = site.reduce((sum, bytes) => sum + Math.min(bytes.length, gzipSync(bytes).length), 0);

heading();
row("`gunbai.html`", megabytes(statSync(file).size), "6 MB", statSync(file).size <= 6e6);
row("The site over the wire, with gzip", megabytes(wire), "2 MB", wire <= 2e6);
try {
  for (const [times, most] of [
    [1, 1],
    [4, 3],
  ]) {
    const { seconds, processor } = await median(RUNS, () => opening(times));
    const found = `${seconds.toFixed(2)} s, with ${processor.toFixed(2)} s of processor time`;
    row(
      `Opening it to a first order${times > 1 ? `, ${times} times slower` : ""}`,
      found,
      `${most} s`,
      seconds <= most,
    );
  }
  await simulations("script", 10_000);
  await simulations("general-easy", 4);
} finally {
  await server.close();
}
