import type { Page } from "@playwright/test";
import type { Belongings } from "../src/api/types.gen";
import { test as base, button, clipboard, expect, holdBack, review, settled } from "./support";
import type { Server } from "./support/server";
import { Services, subscribeHere } from "./support/services";

const test = base.extend<{ services: Services }>({
  services: async ({ server }, use) => {
    const services = new Services();
    await services.start();
    await server.stop();
    server.variables = services.variables;
    await server.start();
    await use(services);
    services.stop();
  },
});

const stored = (page: Page, key: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(`gunbai:${key}`) ?? "null"), key);

/** What the server holds under the page's personal link. */
async function kept(server: Server, page: Page): Promise<Partial<Belongings>> {
  return server.call<Belongings>("internal/person", "", { person: await stored(page, "person") }).catch(() => ({}));
}

const scenario = (title: string) => ({ document: { ruleset: "ring", title }, comments: [], changed: 1 });

/** As the last release left them, or as a device that is offline would. */
function store(page: Page, entries: Record<string, unknown>) {
  return page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage.setItem(`gunbai:${key}`, JSON.stringify(value));
  }, entries);
}

async function openTool(page: Page, name: string) {
  await button(page, "Menu").click();
  await page.getByRole("button", { name }).first().click();
}

test("what a browser holds moves in, opens on another device, and puts the urgent move first", async ({
  server,
  visit,
}) => {
  const waiting = await server.battle({ scenario: "ring-caves" });
  await server.decideAsAdvised(waiting("light"));
  const later = await server.battle({ scenario: "d20-field", allowance: 7 * 86400 });
  const sooner = await server.battle({ scenario: "sengoku-first", allowance: 7200 });
  const battles = [waiting("light"), later("baron"), sooner("west")].map((address) => address.split("#")[1]);
  const laptop = await visit("/");
  expect(await stored(laptop, "person")).toBeNull();
  await store(laptop, { battles, scenarios: ["a"], "scenario:a": scenario("Старый брод"), lang: "ru" });
  await laptop.goto("/me");
  await button(laptop, "Скопировать ссылку").click();
  await button(laptop, "Показать QR-код").click();
  await review(laptop, "personal-link");
  await expect.poll(async () => (await kept(server, laptop)).papers).toHaveLength(1);
  await expect.poll(async () => (await kept(server, laptop)).lang).toBe("ru");

  const phone = await visit(await clipboard(laptop), { phone: true });
  expect(await stored(phone, "person")).toBeNull();
  await review(phone, "arrival");
  await button(phone, "It is mine: open it here").tap();
  await expect(phone.locator(".shelf li")).toHaveText([
    /Первая кровь.*Ваш ход.*в запасе 1\sч/,
    /Серой Воды.*Ваш ход/,
    /пещеры/,
  ]);
  await review(phone, "front-shelf");
  await phone.goto("/editor");
  await expect(phone.getByRole("link", { name: "Старый брод" })).toBeVisible();

  await phone.goto("/");
  await button(phone, "Убрать из списка").last().tap();
  await phone.getByRole("dialog").getByRole("button", { name: "Убрать из списка" }).tap();
  await expect.poll(async () => (await kept(server, phone)).battles).toHaveLength(2);
  await laptop.goto("/");
  await expect(laptop.locator(".shelf li")).toHaveCount(2);
});

test("a scenario that two devices changed is kept both ways, and a replaced link shuts one out", async ({
  server,
  visit,
}) => {
  const [one, other] = [await visit("/"), await visit("/")];
  await store(one, { scenarios: ["a"], "scenario:a": scenario("First") });
  await one.reload();
  await expect.poll(() => stored(one, "revision:scenario:a")).not.toBeNull();
  const link = `/me#${await stored(one, "person")}`;
  await other.goto(link);
  await button(other, "It is mine: open it here").click();
  await expect.poll(() => stored(other, "revision:scenario:a")).not.toBeNull();
  await other.goto("/healthz");

  await store(one, { "scenario:a": scenario("Mine") });
  await one.reload();
  await expect.poll(async () => (await kept(server, one)).papers?.[0]?.revision).toBe(2);
  await store(other, { "scenario:a": scenario("Theirs") });
  await other.goto("/editor");
  await expect.poll(async () => (await kept(server, one)).papers).toHaveLength(2);
  await one.goto("/editor");
  for (const page of [one, other])
    for (const name of ["Mine", "Theirs"]) await expect(page.getByRole("link", { name })).toBeVisible();

  await one.goto("/me");
  await button(one, "Replace").click();
  await button(one, "Replace the link").click();
  await expect.poll(() => stored(one, "person")).not.toBe(link.split("#")[1]);
  await other.goto("/me");
  await expect(other.getByText("was replaced on another device")).toBeVisible();
  expect(await stored(other, "person")).not.toBe(await stored(one, "person"));
  await expect((await visit(link)).getByRole("alert")).toContainText("does not work");
});

test("a language that is chosen while the link is being made stays", async ({ server, visit }) => {
  const page = await visit("/rules", { lang: "ru" });
  const make = await holdBack(page, "**/person/make");
  await Promise.all([page.waitForRequest("**/person/make"), page.goto("/me")]);
  await page.getByRole("button", { name: /Eng/ }).click();
  make();
  await expect.poll(async () => (await kept(server, page)).lang).toBe("en");
  await settled(page);
  await expect(page.getByRole("heading", { name: "Personal link" })).toBeVisible();
});

test("Chromium shows a pushed notice, and a dead subscription is shown to the player", async ({
  server,
  services,
  visit,
}) => {
  const link = await server.battle({ scenario: "ring-caves" });
  await server.decideAsAdvised(link("light"));
  const page = await visit("/", { phone: true });
  await page.context().grantPermissions(["notifications"]);
  await page.addInitScript(subscribeHere, services.subscription);
  const devtools = await page.context().newCDPSession(page);
  let registrationId = "";
  devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devtools.send("ServiceWorker.enable");
  await page.goto(link("light"));
  await button(page, "Notify me").tap();
  await button(page, "Notify this device").tap();
  await expect(page.getByRole("listitem").filter({ hasText: "This device" })).toContainText("On");
  await review(page, "notify");

  await page.goto("/");
  await expect.poll(async () => (await kept(server, page)).lang).toBe("en");
  await server.decideAsAdvised(link("dark"));
  await expect.poll(() => services.pushed).toHaveLength(2);
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId,
    data: services.pushed[1] ?? "",
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map((one) => ({
        title: one.title,
        body: one.body,
        opens: one.data,
        image: (one as { image?: string }).image?.slice(0, 14),
      })),
    );
  const notice = { title: expect.stringContaining("Caves"), body: expect.stringContaining("Your move.") };
  await expect.poll(shown).toEqual([{ ...notice, opens: link("light"), image: "data:image/png" }]);

  services.pushStatus = 410;
  for (const seat of ["light", "dark"]) await server.decideAsAdvised(link(seat));
  await expect.poll(() => server.log).toContain("is blocked or gone");
  await page.reload();
  await expect(page.getByText("not getting through")).toBeVisible();
  await page.getByRole("link", { name: "Notifications and personal link" }).tap();
  await button(page, "Turn off: This device").tap();
  await expect.poll(async () => (await kept(server, page)).channels).toEqual([]);
});

test("a chat and a group are joined from the battle's menu, and left in one step", async ({
  server,
  services,
  visit,
}) => {
  const link = await server.battle({ scenario: "ring-caves" });
  const code = async (page: Page) =>
    (await page.getByRole("link", { name: "Open Telegram" }).getAttribute("href"))?.split("=")[1];
  const player = await visit(link("light"));
  await openTool(player, "Notifications");
  await button(player, "Telegram").click();
  await review(player, "joining");
  services.write({ id: 1, type: "private", first_name: "Ann" }, `/start ${await code(player)}`);
  await expect(player.getByRole("listitem").filter({ hasText: "Telegram · Ann" })).toContainText("On");

  const referee = await visit(link("referee"));
  await openTool(referee, "Public channel");
  await button(referee, "A Telegram group").click();
  services.write({ id: -1, type: "group", title: "Club" }, `/start@test_bot ${await code(referee)}`);
  await expect(referee.getByRole("listitem").filter({ hasText: "Gimli" })).toContainText("Telegram");
  await referee.getByLabel("A Discord webhook's address").fill(`${services.origin}/no-webhook`);
  await button(referee, "Add the webhook").click();
  await expect(referee.getByRole("alert")).toContainText("not the address of a Discord webhook");
  await expect(referee.getByText("Telegram · Club")).toBeVisible();
  await review(referee, "broadcast");
  await button(referee, "Turn off: Telegram · Club").click();
  await expect(referee.getByText("Telegram · Club")).toHaveCount(0);
});

test("the app can be installed", async ({ visit }) => {
  const page = await visit("/");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "{}").display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
