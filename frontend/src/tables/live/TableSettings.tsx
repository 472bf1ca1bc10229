import { useState } from "preact/hooks";
import { backend, getMenu } from "../../api";
import type { Session } from "../../api/session";
import type { SettingsChange, TableState } from "../../api/wire";
import { Button } from "../../ui/Button";
import { Switch, Text } from "../../ui/fields";
import { Problem, useAction, useLoaded } from "../../ui/requests";
import { say } from "../../words/voice";
import { isInCharge } from "./company";
import { naming, PaceFields, paceWords } from "./Terms";

/** The pace, the hints and the name: the host sets them, and everybody reads them. */
export function TableSettings({ session, state }: { session: Session; state: TableState }) {
  const { run, problem } = useAction();
  const { settings } = state;
  const [name, setName] = useState(settings.name);
  const set = (changes: SettingsChange) =>
    run(() => backend.changeSettings({ ...session.asHost, body: changes }));
  const hintWords = say(settings.hints ? "web.hints.on" : "web.hints.off");
  const permanent = settings.permanent ? say("friends.permanent") : "";
  if (state.seats.filter((seat) => !seat.bot).length < 2) return null;
  if (!isInCharge(session, state)) {
    return <p>{[permanent, ...paceWords(settings), hintWords].join(" ")}</p>;
  }
  function rename(event: Event) {
    event.preventDefault();
    set(naming(name));
  }
  return (
    <>
      <PaceFields value={settings} onChange={set} />
      <Switch
        label={say("web.hints")}
        about={hintWords}
        value={settings.hints}
        onChange={(hints) => set({ hints })}
      />
      <form class="table-name" onSubmit={rename}>
        <NameField value={name} onChange={setName} />
        {name.trim() !== settings.name && <Button submit>{say("friends.name.save")}</Button>}
      </form>
      <Problem message={problem} />
    </>
  );
}

export function NameField(props: { value: string; onChange: (name: string) => void }) {
  const longest = useLoaded(getMenu).value?.longest_name;
  return (
    <Text
      label={say("friends.name")}
      about={say("friends.name.about")}
      longest={longest}
      {...props}
    />
  );
}
