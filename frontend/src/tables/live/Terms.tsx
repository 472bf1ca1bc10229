import type { Settings, SettingsChange } from "../../api/wire";
import { Choice, Switch } from "../../ui/fields";
import { say } from "../../words/voice";

const SECONDS = [0, 30, 60, 120];
const DAYS = [0, 1, 3, 7];

export type Pace = Pick<Settings, "slow" | "clock_seconds" | "clock_days" | "slow_stand_ins">;

const clockWords = ({ slow, clock_days, clock_seconds }: Pace) =>
  slow
    ? say("friends.days.about", { count: clock_days })
    : say("web.clock.about", { count: clock_seconds });
const standInWords = (pace: Pace) =>
  say(pace.slow_stand_ins ? "friends.stand_ins.on" : "friends.stand_ins.off");

/** What those who sit down agree to, in sentences. */
export const paceWords = (pace: Pace): string[] =>
  pace.slow
    ? [say("friends.slow.about"), clockWords(pace), standInWords(pace)]
    : [clockWords(pace)];

/** A table with a name is permanent. */
export const naming = (name: string): SettingsChange => ({ name, permanent: name.trim() !== "" });

/** One sitting or a slow game, its clock, and its stand-ins. */
export function PaceFields(props: { value: Pace; onChange: (changes: Partial<Pace>) => void }) {
  const { value, onChange } = props;
  const [clock, counts, unit] = value.slow
    ? (["clock_days", DAYS, "friends.days"] as const)
    : (["clock_seconds", SECONDS, "web.clock.seconds"] as const);
  return (
    <>
      <Choice
        label={say("friends.pace")}
        about={value.slow ? say("friends.slow.about") : undefined}
        value={value.slow}
        options={[
          [false, say("friends.pace.live")],
          [true, say("friends.pace.slow")],
        ]}
        onChange={(slow) => onChange({ slow, clock_seconds: 0, clock_days: 0 })}
      />
      <Choice
        label={say("web.clock")}
        about={clockWords(value)}
        value={value[clock]}
        options={counts.map((count) => [count, say(unit, { count })])}
        onChange={(count) => onChange({ [clock]: count })}
      />
      {value.slow && (
        <Switch
          label={say("friends.stand_ins")}
          about={standInWords(value)}
          value={value.slow_stand_ins}
          onChange={(slow_stand_ins) => onChange({ slow_stand_ins })}
        />
      )}
    </>
  );
}
