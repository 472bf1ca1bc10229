// Putting the site on the home screen.

import { signal } from "@preact/signals";

/** Chrome's and Edge's offer to install. No standard describes it. */
export const installOffer = signal<(Event & { prompt(): Promise<unknown> }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as typeof installOffer.value;
});

export function install(): void {
  installOffer.peek()?.prompt();
  installOffer.value = null;
}

const { standalone } = navigator as { standalone?: boolean };
// An iPad calls itself a Macintosh.
const isApplePhoneOrTablet =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** There, only the player can install, and Safari erases what an unvisited page has stored. */
export const needsInstallAdvice = isApplePhoneOrTablet && !standalone;
