import { useState } from "preact/hooks";
import { backend } from "../api";
import type { OpenedBackup } from "../api/wire";
import { agree } from "../players/settings";
import { Button, FileButton } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { saveFile } from "../ui/Share";
import { say } from "../words/voice";

const COUNTS = ["matches", "unfinished", "kept", "removed", "unknown"] as const;

/** Download the player's data, and return the names of the tables that could not be read. */
export async function saveBackup(): Promise<string[]> {
  await agree();
  const { filename, text } = await backend.makeBackup({ body: {} });
  saveFile(filename, text);
  // Its first line holds all but the lists.
  return JSON.parse(`${text.slice(0, text.indexOf(",\n"))}}`).damaged;
}

function added(opened: OpenedBackup): string {
  const counts = COUNTS.filter((name) => opened[name]);
  const sentences = counts.map((name) => say(`backup.added.${name}`, { count: opened[name] }));
  return sentences.join(" ") || say("backup.nothing_new");
}

export function Backup() {
  const { run, busy, problem } = useAction();
  const [outcome, setOutcome] = useState("");
  const reporting = (action: () => Promise<string>) => {
    setOutcome("");
    run(async () => setOutcome(await action()));
  };

  async function save() {
    const names = await saveBackup();
    return names.length ? say("backup.left_out", { names }) : "";
  }

  async function open(file: File) {
    await agree();
    const opened = await backend.openBackup({ name: file.name, body: file });
    await agree();
    return added(opened);
  }

  return (
    <section class="panel">
      <h2>{say("backup.title")}</h2>
      <p>{say("backup.about")}</p>
      <div class="actions">
        <Button kind="primary" icon="download" onClick={() => reporting(save)}>
          {say("backup.save")}
        </Button>
        <FileButton onFile={(file) => reporting(() => open(file))}>{say("backup.open")}</FileButton>
      </div>
      <p role="status">{busy ? say("backup.working") : outcome}</p>
      <Problem message={problem} />
    </section>
  );
}
