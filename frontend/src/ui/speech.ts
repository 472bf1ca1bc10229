// Says aloud what a screen reader would be told, for the player who asks for it.

import { settings } from "../settings";
import { chooseVoice } from "./voices";

/** Hardly a device has a Corsican voice. Italian spelling is the nearest. */
const STAND_INS: Record<string, string[]> = { co: ["it", "fr"] };
/** Some browsers never report that a sentence has ended. No voice is slower than this. */
const LONGEST_LETTER_MS = 150;

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
export const canSpeak = synthesis !== undefined;

let spoken = Promise.resolve();
const unfinished = new Set<() => void>();
let allowed = false;

// Chrome lists its voices only a moment after it is first asked.
synthesis?.getVoices();

export function sayAloud(text: string): void {
  const { aloud, language } = settings.peek();
  if (!aloud || !synthesis) return;
  const standIns = STAND_INS[language] ?? [];
  const voices = synthesis.getVoices();
  const voice = chooseVoice(voices, [language, ...standIns]);
  if (voices.length && !voice) return; // All are on the network.
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice ?? null;
  utterance.lang = utterance.voice?.lang ?? standIns[0] ?? language;
  const before = spoken;
  spoken = new Promise((resolve) => {
    const finish = () => {
      unfinished.delete(finish);
      resolve();
    };
    unfinished.add(finish);
    utterance.onend = utterance.onerror = finish;
    before.then(() => setTimeout(finish, text.length * LONGEST_LETTER_MS));
  });
  synthesis.speak(utterance);
}

/** Resolves when all has been said, so that the table can keep step with the voice. */
export const allSaid = (): Promise<void> => spoken;

/** Whoever acts has heard enough. */
function interrupt(): void {
  if (unfinished.size) synthesis?.cancel();
  for (const finish of unfinished) finish();
  // Safari stays silent until a first sentence has been started by a gesture.
  if (!allowed && settings.peek().aloud) {
    synthesis?.speak(new SpeechSynthesisUtterance(""));
    allowed = true;
  }
}

addEventListener("click", interrupt, { capture: true });
