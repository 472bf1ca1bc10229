import { backend } from "../api";
import type { Session } from "../api/session";
import type { SettingsChange, TableState } from "../api/wire";
import { Choice, Switch } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";

const CLOCKS = [0, 30, 60, 120];

/** The clock and the hints: the host sets them, and everybody reads them. */
export function TableSettings({ session, state }: { session: Session; state: TableState }) {
  const { run, problem } = useAction();
  const { clock_seconds: count, hints } = state.settings;
  const set = (changes: SettingsChange) =>
    run(() => backend.changeSettings({ ...session.asHost, body: changes }));
  const clockWords = say("web.clock.about", { count });
  const hintWords = say(hints ? "web.hints.on" : "web.hints.off");
  if (state.seats.filter((seat) => !seat.bot).length < 2) return null;
  if (session.keys.value.host_token === null) {
    return (
      <p>
        {clockWords} {hintWords}
      </p>
    );
  }
  return (
    <>
      <Choice
        label={say("web.clock")}
        about={clockWords}
        value={count}
        options={CLOCKS.map((count) => [count, say("web.clock.seconds", { count })])}
        onChange={(clock_seconds) => set({ clock_seconds })}
      />
      {hintWords && (
        <Switch
          label={say("web.hints")}
          about={hintWords}
          value={hints}
          onChange={(hints) => set({ hints })}
        />
      )}
      <Problem message={problem} />
    </>
  );
}
