import { backend } from "../api";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { saveFile } from "../ui/Share";
import { say } from "../words/voice";

/** Saves a match's record. When `round`, it shows only its icon. */
export function RecordButton(props: { table: string; match: number; round?: boolean }) {
  const { run, problem } = useAction();
  const words = say("web.record.download");
  async function save() {
    const { filename, text } = await backend.download({ id: props.table, number: props.match });
    saveFile(filename, text);
  }
  return (
    <>
      <Button icon="download" label={props.round ? words : undefined} onClick={() => run(save)}>
        {!props.round && words}
      </Button>
      <Problem message={problem} />
    </>
  );
}
