// Fills in the catalogues' templates, with the same forms as scopa/i18n/voice.py.

import { effect, signal } from "@preact/signals";
import { type Language, settings } from "../settings";

export type Params = Record<string, unknown>;
export interface Message {
  key: string;
  params?: Params;
}
type Catalogue = Record<string, string | Record<string, string>>;

export const SUIT_SYMBOLS: Record<string, string> = { D: "♦", H: "♥", S: "♠", C: "♣" };
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const RETRY_MS = 2000;

const catalogue = signal<Catalogue>({});

async function load(language: Language): Promise<void> {
  while (language === settings.peek().language) {
    try {
      const entries = await (await fetch(ASSETS.catalogues[language])).json();
      if (language !== settings.peek().language) return;
      catalogue.value = entries;
      document.documentElement.lang = language;
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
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

export const knows = (key: string): boolean => key in catalogue.value;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Word a catalogue entry. The parameter `count` picks the plural form. */
export const say = (key: string, params: Params = {}): string => fill(key, params, false);

/** Word a message, such as a refusal. */
export const tell = (message: Message): string => fill(message.key, message.params ?? {}, false);

/** Word a message for the ear: cards get their full names. */
export const speak = (message: Message): string => fill(message.key, message.params ?? {}, true);

export const cardName = (card: string): string => word(card, "name", true);
export const and = (items: string[]): string =>
  items.length < 2
    ? items.join("")
    : say("list.and", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });

function fill(key: string, params: Params, aloud: boolean): string {
  let entry = catalogue.value[key];
  if (entry === undefined) {
    console.error(`no words for ${key}`);
    return key;
  }
  if (typeof entry !== "string") {
    entry = entry[["zero", "one"][params.count as number]] ?? entry.other;
  }
  return entry.replace(PLACEHOLDER, (_, name, form) => word(params[name], form, aloud));
}

function word(value: unknown, form: string | undefined, aloud: boolean): string {
  const each = (inner?: string) => (value as unknown[]).map((item) => word(item, inner, aloud));
  const text = String(value);
  switch (form) {
    case "card":
      return aloud ? cardName(text) : say(`letter.${text[0]}`) + SUIT_SYMBOLS[text[1]];
    case "cards":
      return and(each("card"));
    case "rank":
      return say(`rank.${text[0]}`);
    case "name":
      return say("card.name", { rank: say(`rank.${text[0]}`), suit: say(`suit.${text[1]}`) });
    case "Rank":
    case "Name":
      return capital(word(value, form.toLowerCase(), aloud));
    case "move": {
      const [card, taken] = text.split("x");
      const cards = taken?.split("+").map((other) => word(other, "card", aloud));
      return fill(taken ? "move.take" : "move.lay", { card, taken: cards?.join(" + ") }, aloud);
    }
    case "moves":
      return each("move").join("; ");
    case "list":
      return each().join(", ");
    case "and":
      return and(each());
    default:
      return isMessage(value) ? fill(value.key, value.params ?? {}, aloud) : text;
  }
}

function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "key" in value;
}
