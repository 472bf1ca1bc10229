import { computed, effect, signal } from "@preact/signals";
import { stored } from "./stored";
import { LANGUAGES, type Language, PACKS, type Pack } from "./words/languages";

/** How long each pace lets a move take, against the normal one. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
export const SEVEN_NAMES = ["Sette bellu", "Sette bonu", "Carta matta", "Settebello"];

export interface Settings {
  language: Language;
  theme: "auto" | "light" | "dark";
  pace: keyof typeof PACES;
  sound: boolean;
  confirm: boolean;
  /** The seven of diamonds' name; empty for the one usual in the language. */
  seven: string;
  name: string;
  /** Empty for the one usual in the language. */
  pack: Pack | "";
  /** Whether cards show their values in a corner. */
  corners: boolean;
  /** Whether moves are spoken. */
  aloud: boolean;
  anticlockwise: boolean;
  /** "I count myself": the table neither picks the cards of a capture nor counts the points. */
  counts: boolean;
  /** Whether the tour's opponents say their lines. */
  chatter: boolean;
  /** The player's own game, opponent and seating, which rules/own.ts reads. Empty for the usual. */
  game: string;
  opponent: string;
  seating: string;
}

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);

export const DEFAULTS: Settings = {
  language: (spoken.find((tag) => tag in LANGUAGES) ?? "en") as Language,
  theme: "auto",
  pace: "normal",
  sound: true,
  confirm: false,
  seven: "",
  name: "",
  pack: "",
  corners: true,
  aloud: false,
  anticlockwise: false,
  counts: false,
  chatter: true,
  game: "",
  opponent: "",
  seating: "",
};

export const settings = stored("settings", DEFAULTS);

/** The pack that this player sees. */
export const pack = computed<Pack>(() => {
  const { pack: chosen, language } = settings.value;
  return PACKS.find((name) => name === chosen) ?? (LANGUAGES[language].pack as Pack);
});

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
const prefersDark = media("(prefers-color-scheme: dark)");

export const dark = computed(
  () => settings.value.theme === "dark" || (settings.value.theme === "auto" && prefersDark.value),
);

/** Milliseconds at the chosen pace. */
export function paced(milliseconds: number): number {
  return milliseconds * (PACES[settings.peek().pace] ?? 1);
}

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});
