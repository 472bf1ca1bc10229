import { backend } from "../api";
import type { OpenedBackup } from "../api/wire";
import { change, PACES, type Settings, settings } from "../settings";
import { saveFile } from "../ui/Share";
import { LANGUAGES } from "../words/languages";

export async function saveBackup(): Promise<void> {
  const { filename, text } = await backend.makeBackup({
    body: { settings: { ...settings.peek() } },
  });
  saveFile(filename, text);
}

export async function openBackup(file: File): Promise<OpenedBackup> {
  const opened = await backend.openBackup({ name: file.name, body: file });
  change(Object.fromEntries(Object.entries(opened.settings).filter(fits)));
  return opened;
}

/** Another release may have written it. */
function fits([name, value]: [string, string | boolean]): boolean {
  const choices = name === "language" ? LANGUAGES : name === "pace" ? PACES : undefined;
  if (choices) return Object.keys(choices).includes(String(value));
  return typeof value === typeof settings.peek()[name as keyof Settings];
}
