// The service worker. It shows pushed notices, and caches nothing: a battle needs its server anyway.

export type {};

declare const self: ServiceWorkerGlobalScope;

/** As `gunbai_app::people::Alert`. */
interface Alert {
  title: string;
  body: string;
  token: string | null;
  turn: number | null;
  page: string | null;
}

const PICTURE_PATIENCE_MS = 4000;

const pathOf = ({ token, page }: Alert) => page ?? (token ? `/battle#${token}` : "/");

async function windowAt(path: string): Promise<WindowClient | undefined> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find(({ url }) => url === self.location.origin + path);
}

/** The browser would fetch a plain address itself, without the link's token. */
async function picture({ token, turn }: Alert): Promise<string | undefined> {
  if (turn === null || !("image" in Notification.prototype)) return undefined;
  const response = await fetch(`/api/v1/battle/picture?turn=${turn}`, {
    headers: { authorization: `Bearer ${token}` },
    signal: AbortSignal.timeout(PICTURE_PATIENCE_MS),
  });
  if (!response.ok) return undefined;
  const blob = await response.blob();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.toString());
    reader.readAsDataURL(blob);
  });
}

async function show(alert: Alert) {
  const path = pathOf(alert);
  // Every push must be shown, or the browser ends the subscription. Whoever is looking at the battle needs no sound.
  const isWatched = path !== "/" && (await windowAt(path))?.focused === true;
  const image = isWatched ? undefined : await picture(alert).catch(() => undefined);
  const options = { body: alert.body, icon: "/icons/192.png", image, tag: path, data: path };
  await self.registration.showNotification(alert.title, {
    ...options,
    ...(isWatched ? { silent: true } : { renotify: true }),
  });
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  const path: string = event.notification.data;
  event.notification.close();
  event.waitUntil(windowAt(path).then((open) => (open ? open.focus() : self.clients.openWindow(path))));
});
