// Loads a language, and settles what follows the pack, as scopa/i18n/catalogue.py does.

import { computed, effect, signal } from "@preact/signals";
import packs from "../../../src/scopa/i18n/packs.json";
import { retrying } from "../../site/retry";
import { pack, settings } from "../settings";
import type { Language } from "./languages";

export type Entry = string | Record<string, string>;

const TERM = /\{@(\w)([\w.]*)\}/g;

const written = signal<Record<string, Entry>>({});

/** How many parts of the screen play a jack worth 9. A horse carries the court worth 9. */
export const mountedJacks = signal(0);

const variants = computed(() =>
  packs.variants[pack.value].flatMap((each) =>
    each === "horse" ? [mountedJacks.value ? "horse-J" : "horse-Q", each] : [each],
  ),
);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A key's entry for the chosen pack, with its terms still in it. */
export function entry(key: string): Entry | undefined {
  const variant = variants.value.find((each) => `${key}@${each}` in written.value);
  return written.value[variant ? `${key}@${variant}` : key];
}

/** Put in a template's terms, and keep its punctuation on the line of its words. */
export function settled(template: string): string {
  const spelt = template.replace(TERM, (_, first: string, rest: string) => {
    const words = settled(entry(first.toLowerCase() + rest) as string);
    return first === first.toLowerCase() ? words : capital(words);
  });
  return spelt.replace(/« /g, "«\u00a0").replace(/ ([»?!:;%])/g, "\u00a0$1");
}

async function load(language: Language): Promise<void> {
  const entries = await retrying(async () => (await fetch(ASSETS.catalogues[language])).json());
  if (language !== settings.peek().language) return;
  written.value = { ...entries, ...packs.printed };
  document.documentElement.lang = language;
}

/** Resolves once there are words to show. After that the catalogue follows the setting. */
export function loadWords(): Promise<void> {
  return new Promise((resolve) => {
    let loaded: Language | undefined;
    effect(() => {
      const { language } = settings.value;
      if (language !== loaded) load(language).then(resolve);
      loaded = language;
    });
  });
}
