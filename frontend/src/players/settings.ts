// The page's settings are the player's: what changes here is stored, and what changed elsewhere comes.
import { effect } from "@preact/signals";
import { quietly } from "../api";
import { Failure } from "../api/failure";
import { site, sitePath } from "../device/site";
import { change, DEFAULTS, PACES, type Settings, settings } from "../settings";
import { stored } from "../stored";
import { LANGUAGES } from "../words/languages";

const TYPING_MS = 800;

/** The settings as they stood when the page and the player last agreed. */
const agreed = stored<Settings>(`agreed:${site ? sitePath : ""}`, DEFAULTS);
let queue = Promise.resolve();

/** Whoever gave no name was seated as "Player 1", in the language of that day. */
export const isPlaceholder = (name: string): boolean => /^\p{L}+ \d$/u.test(name);

/** Resolves once both have the other's changes. Where both changed one setting, the page's stays. */
export function agree(): Promise<void> {
  queue = queue.then(exchange).catch((error) => {
    if (!(error instanceof Failure)) throw error; // The next change, or visit, tries again.
  });
  return queue;
}

/** Before this device becomes another player's: all their settings then come, and none goes. */
export function yieldSettings(): void {
  agreed.value = settings.peek();
}

export function keepSettings(): void {
  effect(() => {
    if (!Object.keys(differences(settings.value, agreed.peek())).length) return;
    const timer = setTimeout(agree, TYPING_MS);
    return () => clearTimeout(timer);
  });
  document.addEventListener("visibilitychange", agree);
  agree();
}

async function exchange(): Promise<void> {
  const sent = settings.peek();
  const { name, ...others } = differences(sent, agreed.peek());
  const body = { name: name?.trim() || null, settings: others };
  const isChanged = body.name !== null || Object.keys(others).length > 0;
  const player = await (isChanged ? quietly.changePlayer({ body }) : quietly.player()).catch(
    (failure: Failure) =>
      failure.status === 422
        ? quietly.changePlayer({ body: { settings: others } }) // A name that cannot be shown.
        : Promise.reject(failure),
  );
  const isNamed = name === undefined && player.name && !isPlaceholder(player.name);
  const theirs = {
    ...player.settings,
    ...(isNamed && sent.name.trim() !== player.name && { name: player.name }),
  };
  const now = { ...sent, ...Object.fromEntries(Object.entries(theirs).filter(fits)) };
  agreed.value = now;
  const arriving = differences({ ...now, ...differences(settings.peek(), sent) }, settings.peek());
  if (Object.keys(arriving).length) change(arriving);
}

function differences(now: Settings, before: Settings): Partial<Settings> {
  const entries = Object.entries(now) as [keyof Settings, unknown][];
  return Object.fromEntries(entries.filter(([name, value]) => value !== before[name]));
}

/** Another release may have written it. */
function fits([name, value]: [string, unknown]): boolean {
  const choices = name === "language" ? LANGUAGES : name === "pace" ? PACES : undefined;
  if (choices) return Object.keys(choices).includes(String(value));
  return typeof value === typeof DEFAULTS[name as keyof Settings];
}
