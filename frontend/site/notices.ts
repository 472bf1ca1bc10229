// The service worker of a server's page. It shows the server's notices, and caches nothing.

export {};

declare const self: ServiceWorkerGlobalScope;

async function show({ title, body, table }: Record<string, string>): Promise<void> {
  const { registration, navigator } = self;
  // Replacing a notice by its tag would make no sound.
  for (const old of await registration.getNotifications({ tag: table })) old.close();
  await registration.showNotification(title, { body, tag: table });
  await navigator.setAppBadge?.((await registration.getNotifications()).length);
}

async function open(table: string): Promise<void> {
  const address = new URL(`#/t/${table}`, self.registration.scope).href;
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address));
}

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
