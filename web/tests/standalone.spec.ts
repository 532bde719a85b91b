// What only the page that needs no server does.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Advice, Battle, SavedArmy } from "../src/api/types.gen";
import { button, click, expect, review, test } from "./support";
import { BUILT, FileHost } from "./support/file";
import { gunbai, type Server, tokenOf } from "./support/server";

const CAVES = { scenario: "ring-caves", seat: "light", bots: { dark: "script" } };

async function download(page: Page, name: string | RegExp): Promise<string> {
  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return saved.path();
}

function stateOf(server: Server, address: string): Promise<Battle> {
  return server.call("v1/battle", tokenOf(address));
}

/** Asks as the page does, and gives the status and the text. */
function ask(page: Page, path: string, address: string, body?: unknown) {
  const init = { headers: { authorization: `Bearer ${tokenOf(address)}` }, body: JSON.stringify(body) };
  return page.evaluate(
    async ({ path, init }) => {
      const response = await globalThis.gunbaiFetch?.(`/api/${path}`, init);
      return { status: response?.status, text: (await response?.text()) ?? "" };
    },
    { path, init },
  );
}

for (const scenario of ["sengoku-first", "d20-field", "ring-caves"]) {
  test(`generals fight ${scenario} to the same file as on the command line`, async ({ server, visit }) => {
    const seats = (await server.scenarios()).find(({ id }) => id === scenario)?.seats ?? [];
    const bots = Object.fromEntries(seats.map(({ id }) => [id, "general"]));
    const referee = (await server.battle({ scenario, bots }))("referee");
    const [ours, theirs] = [test.info().outputPath("page.gunbai"), test.info().outputPath("line.gunbai")];
    let status = gunbai("new", scenario, theirs, "--seed", "1");
    const isRefereeAlone = ({ waiting_for }: Battle) => waiting_for.join() === "referee";
    const awaitBots = () =>
      expect
        .poll(() => stateOf(server, referee).then((battle) => battle.finished || isRefereeAlone(battle)), {
          timeout: 0,
        })
        .toBe(true);
    while (!status.finished) {
      const [seat] = status.waiting_for;
      if (seat === undefined) gunbai("resolve", theirs);
      else if (seat !== "referee") gunbai("submit", theirs, "--as", seat, "--bot", "general", "--lang", "en");
      else {
        await awaitBots();
        const { text } = await server.call<Advice>("internal/advice?variant=1", tokenOf(referee));
        await server.decide(referee, text);
        writeFileSync(`${theirs}.txt`, text);
        gunbai("submit", theirs, "--as", seat, `${theirs}.txt`, "--lang", "en");
      }
      status = gunbai("status", theirs);
    }
    await awaitBots();
    const page = await visit(referee.replace("battle", "links"));
    writeFileSync(ours, readFileSync(await download(page, "Save the battle's file")));
    expect(readFileSync(ours, "utf8").split("\n")).toEqual(readFileSync(theirs, "utf8").split("\n"));
    expect(gunbai("verify", ours).ok).toBe(true);
  });
}

test("what is in no file is shown, saved at one tap, and brought back in another browser", async ({
  server,
  visit,
  browser,
}) => {
  const light = (await server.battle(CAVES))("light");
  const page = await visit("/", { phone: true });
  await page.getByText("Not saved to a file: 1").click();
  await review(page, "keeping");
  await download(page, /^Save “.*” to a file$/);
  await expect(page.getByText("Everything is saved to a file")).toBeVisible();
  await server.decideAsAdvised(light);
  await expect(page.getByText("Not saved to a file: 1")).toBeVisible();
  const backup = await download(page, "Save everything");
  await expect(page.getByText("Everything is saved to a file")).toBeVisible();

  const other = await FileHost.open(browser);
  const there = await other.newTab({ touch: false, lang: "en" });
  await there.goto("/");
  const chooser = there.locator("input[accept='.zip']");
  await chooser.setInputFiles({ name: "holiday.zip", mimeType: "application/zip", buffer: Buffer.from("PK") });
  await expect(there.getByRole("alert")).toContainText("not a file made by “Save everything”");
  await chooser.setInputFiles(backup);
  await expect(there.getByText("Battles brought back: 1.")).toBeVisible();
  expect(await stateOf(other, light)).toEqual(await stateOf(server, light));
  await other.dispose();
});

test("an army is in no file until everything is saved", async ({ server, visit }) => {
  const scenario = { scenario_text: gunbai("scenarios", "ring-caves").text, second: false };
  const { text } = await server.call<SavedArmy>("internal/army/of-scenario", "", scenario);
  const page = await visit("/armies");
  await page.locator("input[type=file]").setInputFiles({ name: "army.toml", mimeType: "", buffer: Buffer.from(text) });
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goto("/");
  await expect(page.getByText("Not saved to a file: 1")).toBeVisible();
  const backup = await download(page, "Save everything");
  await expect(page.getByText("Everything is saved to a file")).toBeVisible();
  expect(readFileSync(backup, "latin1")).toContain("armies/1 ");
});

test("two tabs that decide at the same instant both count, and each sees the other's move", async ({
  server,
  visit,
}) => {
  const link = await server.battle({ scenario: "ring-caves" });
  const page = await visit(link("light"));
  for (let stage = 0; stage < 4; stage++) {
    const { waiting_for } = await stateOf(server, link("referee"));
    const decision = async (seat: string) => ({
      moment: (await stateOf(server, link(seat))).you?.moment,
      text: (await server.call<Advice>("internal/advice", tokenOf(link(seat)))).text,
    });
    const bodies = await Promise.all(waiting_for.map(decision));
    const send = (seat: string, index: number) =>
      index === 0
        ? ask(page, "v1/battle/decision", link(seat), bodies[index]).then(({ status }) => expect(status).toBe(200))
        : server.call("v1/battle/decision", tokenOf(link(seat)), bodies[index]);
    await Promise.all(waiting_for.map(send));
    const after = await stateOf(server, link("light"));
    expect(after.you?.sealed).toBeNull();
    await expect(page.locator(".battle")).toHaveAttribute("data-moment", after.you?.moment ?? "", { timeout: 20_000 });
  }
  const file = test.info().outputPath("battle.gunbai");
  writeFileSync(file, (await ask(page, "v1/battle/export", link("referee"))).text);
  expect(gunbai("verify", file).ok).toBe(true);
});

test("a full storage refuses a decision, loses nothing, and can still be saved", async ({ server, visit }) => {
  const light = (await server.battle(CAVES))("light");
  const page = await visit("/");
  const before = await stateOf(server, light);
  // The first row of a change still fits.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (String(key).startsWith("lines/")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  const decision = { moment: before.you?.moment, text: "1 2 3 5 6" };
  const refused = await ask(page, "v1/battle/decision", light, decision);
  expect(refused).toEqual({ status: 507, text: expect.stringContaining("no room left") });
  expect(JSON.parse((await ask(page, "v1/battle", light)).text)).toEqual(before);
  await download(page, "Save everything");
  await page.reload();
  expect((await ask(page, "v1/battle/decision", light, decision)).status).toBe(200);
});

test("with storage refused, a battle says why it cannot start, and the rules still open", async ({ visit }) => {
  const page = await visit("/rules");
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto("/");
  await click(page, "Play against a bot");
  await expect(page.getByRole("alert").first()).toContainText("does not let this page store battles");
  await page.goto("/rules/ring");
  await expect(page.locator(".rule").first()).toBeVisible();
});

test("links say that they need a server, and a picture is a PNG", async ({ server, visit }) => {
  const light = (await server.battle(CAVES))("light");
  const page = await visit(light.replace("battle", "links"), { phone: true });
  await expect(page.getByRole("heading", { name: "Links and notices need a server" })).toBeVisible();
  await review(page, "no-links");
  expect(await page.getByRole("link", { name: "To the battle" }).getAttribute("href")).toBe(`#${light}`);
  expect((await ask(page, "v1/battle/picture", light)).text.slice(1, 4)).toBe("PNG");
});

test("bots that think for long can be stopped, and go on", async ({ visit }) => {
  const bots = { west: "general-hard", east: "general-hard" };
  const page = await visit("/rules");
  await page.clock.install();
  const start = { scenario: "sengoku-meeting", seat: "referee", bots };
  const { token } = JSON.parse((await ask(page, "v1/battles", "", start)).text);
  await expect(async () => {
    await page.clock.runFor(6000);
    await button(page, "Stop").click({ timeout: 500 });
  }).toPass();
  await expect(page.getByText("The bots are stopped.")).toBeVisible();
  await review(page, "bots-stopped");
  const record = async () => (await ask(page, "v1/battle/export", `#${token}`)).text;
  const stopped = await record();
  await click(page, "Let them go on");
  await expect.poll(record, { timeout: 0 }).not.toBe(stopped);
});

test("the folder works from a static host, under any path, and then without it", async ({ browser }) => {
  const host = createServer((request, response) => {
    const name = request.url?.match(/^\/games\/gunbai\/([\w.-]*)$/)?.[1];
    if (name === undefined) return response.writeHead(404).end();
    const type = name === "" ? "text/html" : name.endsWith(".js") ? "text/javascript" : "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
    response.end(readFileSync(join(BUILT, "site", name || "index.html")));
  });
  await new Promise<void>((listening) => host.listen(0, "127.0.0.1", listening));
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/games/gunbai/`);
  await click(page, "Play against a bot");
  await expect(page.locator(".standing")).toHaveText("Your move");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  host.close().closeAllConnections();
  await page.reload();
  await expect(page.locator(".standing")).toHaveText("Your move");
  await page.close();
});
