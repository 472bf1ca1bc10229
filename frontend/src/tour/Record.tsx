import { useState } from "preact/hooks";
import { backend } from "../api";
import type { LevelRecord, PortraitInfo, RecordInfo } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { Chart } from "../coach/Chart";
import { sum } from "../coach/numbers";
import { Rating, usePortrait } from "../coach/Rating";
import { Progress } from "../coach/reviewing";
import { toCoach } from "../home/entries";
import { playNow } from "../rules/play";
import { levelKey } from "../rules/SeatPicker";
import { change } from "../settings";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";

const SMOOTHED_OVER = 10;
const MOST_DRAWN = 60;

const personOf = ({ character, level }: LevelRecord) => ({ name: character, bot: level, side: 1 });
const titleOf = ({ character, level }: LevelRecord) =>
  `${character}\u00a0· ${say(levelKey(level))}`;
const winsIn = (won: boolean[]) => sum(won.map(Number));
const percent = (share: number) => say("ladder.percent", { number: Math.round(100 * share) });

/** `#/record`: wins and losses against each level, and whom to play next. */
export function RecordScreen() {
  const { value, problem } = useLoaded(() =>
    Promise.all([backend.recordByLevel(), backend.portrait()]),
  );
  return value ? <Record record={value[0]} first={value[1]} /> : <Waiting problem={problem} />;
}

function Record({ record, first }: { record: RecordInfo; first: PortraitInfo }) {
  const { portrait, reviewing } = usePortrait(first);
  const charted = record.levels.filter(({ won }) => won.length > 1);
  return (
    <Page title={say("ladder.title")} back={toCoach()}>
      <Rating of={portrait.rating} />
      <Progress {...reviewing} />
      <Suggestion record={record} />
      <section class="panel">
        <ol class="ladder">
          {record.levels.map((level) => (
            <Level key={level.level} of={level} />
          ))}
        </ol>
        <small>{say("ladder.counted")}</small>
      </section>
      {charted.length > 0 && <OverTime levels={charted} />}
    </Page>
  );
}

function Suggestion({ record: { levels, suggested, reason } }: { record: RecordInfo }) {
  const { run, problem } = useAction();
  const level = levels.find(({ level }) => level === suggested) as LevelRecord;
  const name = level.character;
  async function play() {
    change({ opponent: suggested });
    await playNow();
  }
  return (
    <section class="panel motto suggestion">
      <Portrait person={personOf(level)} />
      <p>
        <strong>{say("ladder.suggested", { level: titleOf(level) })}</strong>
        <br />
        {say(`ladder.${reason}`, { name })}
      </p>
      <Button kind="primary" icon="play" onClick={() => run(play)}>
        {say("ladder.play", { name })}
      </Button>
      <Problem message={problem} />
    </section>
  );
}

function Level({ of }: { of: LevelRecord }) {
  const [won, played] = [winsIn(of.won), of.won.length];
  return (
    <li data-level={of.level}>
      <Portrait person={personOf(of)} />
      <div>
        <strong>{titleOf(of)}</strong>
        {played > 0 && (
          <span class="split">
            <span style={{ width: `${(100 * won) / played}%` }} />
          </span>
        )}
        <small>
          {played ? say("ladder.score", { won, lost: played - won }) : say("ladder.none")}
        </small>
      </div>
    </li>
  );
}

function OverTime({ levels }: { levels: LevelRecord[] }) {
  const mostPlayed = levels.reduce((a, b) => (b.won.length >= a.won.length ? b : a));
  const [chosen, setChosen] = useState(mostPlayed.level);
  const { won, character: name } = levels.find(({ level }) => level === chosen) ?? mostPlayed;
  const shares = won.map((_, at) => {
    const lately = won.slice(Math.max(0, at + 1 - SMOOTHED_OVER), at + 1);
    return winsIn(lately) / lately.length;
  });
  return (
    <section class="panel">
      <Select
        label={say("ladder.chart")}
        value={chosen}
        options={levels.map((level) => [level.level, titleOf(level)])}
        onChange={setChosen}
      />
      <Chart
        label={say("ladder.chart.aloud", { name, share: percent(shares[shares.length - 1]) })}
        values={won.map(Number).slice(-MOST_DRAWN)}
        trend={shares.slice(-MOST_DRAWN)}
        base={0.5}
        levels={[0, 0.5, 1].map((share) => [share, percent(share)])}
        stretches={[[0, say("portrait.axis")]]}
      />
      <small>{say("ladder.chart.about")}</small>
    </section>
  );
}
