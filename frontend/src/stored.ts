import { effect, type Signal, signal } from "@preact/signals";

const FORMAT = 1;

/** A signal that outlives the tab and follows other tabs. Without storage it lasts the visit. */
export function stored<T extends object>(name: string, initial: T): Signal<T> {
  const key = `scopa.${name}`;
  const load = (): T => {
    try {
      return { ...initial, ...JSON.parse(localStorage.getItem(key) ?? "{}").value };
    } catch {
      return initial;
    }
  };
  const state = signal(load());
  effect(() => {
    const text = JSON.stringify({ format: FORMAT, value: state.value });
    try {
      localStorage.setItem(key, text);
    } catch {
      // Private windows and full disks refuse; the game goes on.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) state.value = load();
  });
  return state;
}

/** Empty this product's storage. Reload the page after it. */
export function forgetStored(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith("scopa.")) localStorage.removeItem(key);
  }
}

/** Random hex. `getRandomValues` works over plain HTTP, where `randomUUID` is missing. */
export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
