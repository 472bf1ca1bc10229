// The languages and packs, from the files that scopa.i18n reads.

import languages from "../../../src/scopa/i18n/languages.json";
import packs from "../../../src/scopa/i18n/packs.json";

export type Language = keyof typeof languages;
export type Pack = keyof typeof packs.variants;

/** Each language's name, and the game and pack that its readers start with. */
export const LANGUAGES = languages;
export const PACKS = Object.keys(packs.variants) as Pack[];
