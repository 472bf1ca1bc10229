import { useState } from "preact/hooks";
import { backend } from "../api";
import type { EntrantChange } from "../api/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Stepper, Text } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";
import type { AtDesk } from "./changes";

export function Entrants({ contest, change }: AtDesk) {
  const { id, entrants, standings } = contest;
  const [renaming, setRenaming] = useState<number>();
  const { run, problem } = useAction();
  const gone = new Set(standings.filter((row) => row.withdrawn).map((row) => row.entrant));
  const edit = (entrant: number, body: EntrantChange) =>
    change((confirm) => backend.changeContestEntrant({ id, entrant, body: { ...body, confirm } }));
  const inOrder = [...entrants.entries()].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <>
      <section class="panel">
        <NameForm
          label={say("contests.late")}
          verb={say("contests.late.add")}
          send={(name) =>
            change((confirm) => backend.addContestEntrant({ id, body: { name, confirm } }))
          }
        />
        <Tables {...{ contest, change }} />
      </section>
      <section class="panel entrants">
        <h2>{say("contests.entrants.count", { count: entrants.length })}</h2>
        <Problem message={problem} />
        {inOrder.map(([entrant, name]) => (
          <div key={entrant}>
            <bdi class={gone.has(name) ? "gone" : ""}>{name}</bdi>
            <Button
              kind="quiet"
              icon="pencil"
              label={say("contests.rename.of", { name })}
              onClick={() => setRenaming(entrant)}
            />
            <Button onClick={() => run(() => edit(entrant, { withdrawn: !gone.has(name) }))}>
              {say(gone.has(name) ? "contests.put_back" : "contests.withdraw")}
              <span class="unseen"> {name}</span>
            </Button>
          </div>
        ))}
      </section>
      {renaming !== undefined && (
        <Dialog title={say("contests.rename")} onClose={() => setRenaming(undefined)}>
          <NameForm
            label={say("contests.column.entrant")}
            verb={say("contests.rename")}
            initial={entrants[renaming]}
            send={(name) => edit(renaming, { name }).then(() => setRenaming(undefined))}
          />
        </Dialog>
      )}
    </>
  );
}

function NameForm(props: {
  label: string;
  verb: string;
  initial?: string;
  send: (name: string) => Promise<unknown>;
}) {
  const [name, setName] = useState(props.initial ?? "");
  const { run, busy, problem } = useAction();
  return (
    <form
      class="sit-down"
      onSubmit={(event) => {
        event.preventDefault();
        run(async () => (await props.send(name)) && setName(""));
      }}
    >
      <Text label={props.label} value={name} onChange={setName} required />
      <Button submit disabled={busy}>
        {props.verb}
      </Button>
      <Problem message={problem} />
    </form>
  );
}

function Tables({ contest, change }: AtDesk) {
  const now = contest.tables ?? Math.floor(contest.entrants.length / 2);
  const [tables, setTables] = useState<number>();
  const { run, problem } = useAction();
  const save = (tables: number) =>
    change(() => backend.setContestTables({ id: contest.id, body: { tables } }));
  return (
    <>
      <Stepper
        label={say("contests.tables.count")}
        value={tables ?? now}
        low={1}
        high={256}
        onChange={setTables}
      />
      {tables !== undefined && tables !== now && (
        <Button onClick={() => run(() => save(tables).then(() => setTables(undefined)))}>
          {say("contests.tables.set", { count: tables })}
        </Button>
      )}
      <Problem message={problem} />
    </>
  );
}
