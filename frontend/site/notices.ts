// Shows a server's notices. It is part of the site's service worker, and all of a server's page's.

import type { Opening } from "../src/device/protocol";

declare const self: ServiceWorkerGlobalScope;

async function show({ title, body, table: tag }: Record<string, string>): Promise<void> {
  const { registration, navigator } = self;
  // Replacing a notice by its tag would make no sound.
  for (const old of await registration.getNotifications({ tag })) old.close();
  await registration.showNotification(title, { body, tag });
  await navigator.setAppBadge?.((await registration.getNotifications()).length);
}

/** A page's `url` is where it first opened, so any page of ours is asked to go there. */
async function open(path: string): Promise<void> {
  const { scope } = self.registration;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // The one used last comes first.
  const page = pages.find(({ url }) => url.replace(/(index\.html)?([?#].*)?$/, "") === scope);
  const opening: Opening = { type: "open", path };
  page?.postMessage(opening);
  await (page?.focus() ?? self.clients.openWindow(`${scope}#/${path}`));
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(`t/${event.notification.tag}`));
});
