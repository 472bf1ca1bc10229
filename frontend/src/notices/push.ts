// This browser's subscription to the server's notices.

import { backend } from "../api";
import { Failure } from "../api/failure";
import type { Opening } from "../device/protocol";
import { served, site } from "../device/site";
import { go } from "../router";
import { settings } from "../settings";

/** False over plain HTTP, and on an iPhone unless the page is on the home screen. */
export const canPush = "serviceWorker" in navigator && "PushManager" in window;

async function subscriptionAt(path: string): Promise<PushSubscription | null> {
  const registration = canPush ? await navigator.serviceWorker.getRegistration(path) : undefined;
  const isOurs = registration?.scope === new URL(path, location.href).href;
  return isOurs ? registration.pushManager.getSubscription() : null;
}

export const subscription = () => subscriptionAt("./");

/** The site's own service worker shows notices too. */
async function worker(): Promise<ServiceWorkerRegistration> {
  if (!site) await navigator.serviceWorker.register("notices.js");
  return navigator.serviceWorker.ready;
}

export async function subscribe(): Promise<void> {
  // Safari asks only if nothing was awaited since the tap.
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Failure(403, { key: "push.refused" });
  }
  const { key } = await backend.pushKey();
  if (!key) throw new Failure(404, { key: "push.not_offered" });
  await unsubscribe();
  // The server's own page would otherwise give each notice a second time.
  if (served) await drop(await subscriptionAt("/"));
  const made = await worker()
    .then(({ pushManager }) =>
      pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }),
    )
    .catch(() => Promise.reject(new Failure(502, { key: "push.failed" })));
  await tellServer(made).catch((error) => made.unsubscribe().then(() => Promise.reject(error)));
}

export const unsubscribe = async (): Promise<void> => drop(await subscription());

async function drop(old: PushSubscription | null): Promise<void> {
  if (!old) return;
  await old.unsubscribe();
  await backend
    .unsubscribe({ body: { endpoint: old.endpoint } })
    .catch(() => "the server drops it when its next notice is refused");
}

export function startNotices(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<Opening>) => {
    if (data.type === "open") go(data.path);
  });
  navigator.serviceWorker?.startMessages();
  // An iPhone gives notices only to a page that has been installed from a manifest.
  const manifest = { rel: "manifest", href: "server.webmanifest" };
  if (!site) document.head.append(Object.assign(document.createElement("link"), manifest));
  // Browsers change a subscription unasked, and players change their language.
  subscription()
    .then((current) => current && tellServer(current))
    .catch(() => "the next visit tries again");
}

function tellServer(current: PushSubscription): Promise<void> {
  const { p256dh, auth } = current.toJSON().keys ?? {};
  const { language } = settings.peek();
  return backend.subscribe({ body: { endpoint: current.endpoint, p256dh, auth, language } });
}
