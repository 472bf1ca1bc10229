// Which of the browser's voices speaks.

/** Apple lists its jokes and its robots among the voices of a language, and first. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Their names are translated, and their addresses are not. */
const NOVEL_ADDRESSES = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))/;

const tagOf = (voice: SpeechSynthesisVoice) => voice.lang.replace("_", "-").toLowerCase();

/** The player's own regions for a language, then its usual one. */
function regions(language: string): string[] {
  const own = navigator.languages.filter((tag) => tag.startsWith(`${language}-`));
  const usual = `${language}-${new Intl.Locale(language).maximize().region}`;
  return [...own, usual].map((tag) => tag.toLowerCase());
}

/**
 * The best voice for the first of `languages` that has one. A voice on the network would be sent
 * the player's hand, so even one of another language is preferred to it.
 */
export function chooseVoice(all: SpeechSynthesisVoice[], languages: string[]) {
  const isNovelty = ({ name, voiceURI }: SpeechSynthesisVoice) =>
    NOVELTIES.test(name) || NOVEL_ADDRESSES.test(voiceURI);
  const local = all.filter((voice) => voice.localService);
  const plain = local.filter((voice) => !isNovelty(voice)).sort((a, b) => +b.default - +a.default);
  const fitting = languages.flatMap((language) => [
    ...regions(language).flatMap((tag) => plain.filter((voice) => tagOf(voice) === tag)),
    ...plain.filter((voice) => tagOf(voice).split("-")[0] === language),
  ]);
  return [...fitting, ...plain, ...local].at(0);
}
