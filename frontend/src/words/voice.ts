// Fills in the catalogues' templates, with the same forms as scopa/i18n/voice.py.

import { pack, settings } from "../settings";
import { capital, entry, settled } from "./catalogue";
import { LANGUAGES } from "./languages";

export { capital, loadWords } from "./catalogue";

export type Params = Record<string, unknown>;
export interface Message {
  key: string;
  params?: Params;
}

/** How a card is given: short, by its full name, or as a mark where it is to be drawn. */
type Style = "short" | "aloud" | "drawn";

const SUIT_SYMBOLS: Record<string, string> = { D: "♦", H: "♥", S: "♠", C: "♣" };
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
const SHORT_FORM_ASIDE = / \(\{\w+:card\}\)/g;
const OPENS_WITH_CARD = /^\{\w+:cards?\}.*\.$/;
/** A character that no name or sentence holds. */
export const MARK = "\uffff";

export const knows = (key: string): boolean => entry(key) !== undefined;

/** Word a catalogue entry. The parameter `count` picks the plural form. */
export const say = (key: string, params: Params = {}): string => fill(key, params, "short");

/** Word a message, such as a refusal. */
export const tell = ({ key, params }: Message): string => fill(key, params ?? {}, "short");

/** Word a message for the ear: cards get their full names. */
export const speak = ({ key, params }: Message): string => fill(key, params ?? {}, "aloud");

/** Word a message with each card's notation between two marks, for it to be drawn there. */
export const marked = ({ key, params }: Message): string => fill(key, params ?? {}, "drawn");

export const cardName = (card: string): string => ofSuit(say(`rank.${card[0]}`), card[1]);
export const and = (items: string[]): string =>
  items.length < 2
    ? items.join("")
    : say("list.and", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });

function fill(key: string, params: Params, style: Style): string {
  const found = entry(key);
  if (found === undefined) {
    console.error(`no words for ${key}`);
    return key;
  }
  let template = settled(typeof found === "string" ? found : plural(found, params.count as number));
  if (style === "aloud" || (style === "short" && pack.value !== "french")) {
    template = template.replace(SHORT_FORM_ASIDE, ""); // It would repeat the name.
  }
  const words = template.replace(PLACEHOLDER, (_, name, form) => word(params[name], form, style));
  return OPENS_WITH_CARD.test(template) ? capital(words) : words;
}

function plural(forms: Record<string, string>, count: number): string {
  if (count === 0 && forms.zero) return forms.zero;
  // A form that spells "one" out can stand for no other number.
  const widely =
    LANGUAGES[settings.peek().language].singular_below_two && forms.one.includes("{count}");
  return count === 1 || (widely && Math.abs(count) < 2) ? forms.one : forms.other;
}

const ofSuit = (rank: string, suit: string) => `${rank} ${say(`of.${suit}`)}`;

function cardIn(style: Style, card: string): string {
  const [rank, suit] = card;
  if (style === "aloud") return cardName(card);
  if (style === "drawn") return MARK + card + MARK;
  if (pack.value === "french") return say(`letter.${rank}`) + SUIT_SYMBOLS[suit];
  return ofSuit(/\d/.test(rank) ? rank : say(`bare.${rank}`), suit);
}

function word(value: unknown, form: string | undefined, style: Style): string {
  const each = (inner?: string) => (value as unknown[]).map((item) => word(item, inner, style));
  const text = String(value);
  switch (form) {
    case "card":
      return cardIn(style, text);
    case "the": {
      const article = style === "aloud" ? "" : say(`rank.${text[0]}`).replace(/\p{L}+$/u, "");
      return article + cardIn(style, text);
    }
    case "cards":
      return and(each("card"));
    case "rank":
      return say(`rank.${text[0]}`);
    case "name":
      return cardName(text);
    case "Rank":
    case "Name":
      return capital(word(value, form.toLowerCase(), style));
    case "move": {
      const [card, taken] = text.split("x");
      const cards = taken?.split("+").map((other) => cardIn(style, other));
      return fill(taken ? "move.take" : "move.lay", { card, taken: cards?.join(" + ") }, style);
    }
    case "moves":
      return each("move").join("; ");
    case "list":
      return each().join(", ");
    case "and":
      return and(each());
    default:
      return isMessage(value) ? fill(value.key, value.params ?? {}, style) : text;
  }
}

function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "key" in value;
}
