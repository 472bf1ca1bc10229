import { backend } from "../api";
import type { PortraitInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { Chart } from "./Chart";
import { Figures } from "./Figures";
import { decimal, sum } from "./numbers";
import { Rating, usePortrait } from "./Rating";
import { Progress } from "./reviewing";

const SMOOTHED_OVER = 5;
const MOST_DRAWN = 120;

/** How this device's player plays. */
export function PortraitScreen() {
  const { value, problem } = useLoaded(() => backend.portrait());
  return value ? <Portrait first={value} /> : <Waiting problem={problem} />;
}

function Portrait({ first }: { first: PortraitInfo }) {
  const { portrait, reviewing } = usePortrait(first);
  const { total } = reviewing;
  const lost = portrait.matches.flatMap((match) => match.lost);
  return (
    <Page title={say("portrait.title")}>
      <Progress {...reviewing} />
      {!lost.length && !total && (
        <div class="panel">
          <p>{say("portrait.empty")}</p>
          <Button kind="primary" href="#/new">
            {say("web.setup")}
          </Button>
        </div>
      )}
      {lost.length > 0 && <Rating of={portrait.rating} />}
      {lost.length > 0 && <OverTime lost={lost} />}
      {lost.length > 0 && <Habits portrait={portrait} />}
    </Page>
  );
}

function OverTime({ lost }: { lost: number[] }) {
  const mean = (some: number[]) => sum(some) / some.length;
  const trend = lost.map((_, at) => mean(lost.slice(Math.max(0, at + 1 - SMOOTHED_OVER), at + 1)));
  const values = lost.slice(-MOST_DRAWN);
  const top = 2 * Math.max(1, Math.ceil(Math.max(...values) / 2));
  const figures = {
    deals: String(lost.length),
    overall: decimal(mean(lost)),
    lately: decimal(trend[trend.length - 1]),
  };
  return (
    <section class="panel outcome">
      <h2>{say("portrait.lost")}</h2>
      <Figures
        of={Object.entries(figures).map(([name, figure]) => [say(`portrait.${name}`), figure])}
      />
      <Chart
        label={say("portrait.chart.aloud", figures)}
        values={values}
        trend={trend.slice(-MOST_DRAWN)}
        base={0}
        levels={[0, top / 2, top].map((level) => [level, String(level)])}
        stretches={[[0, say("portrait.axis")]]}
      />
      <small>{say("portrait.chart.about")}</small>
    </section>
  );
}

function Habits({ portrait: { faults, mistakes, choices } }: { portrait: PortraitInfo }) {
  return (
    <section class="panel">
      <div>
        <h2>{say("portrait.habits")}</h2>
        <small>{say("review.flagged", { count: mistakes, choices })}</small>
      </div>
      <ol class="habits">
        {faults.map(({ fault, count, points }) => (
          <li key={fault}>
            <strong>{say(`idea.${fault}`)}</strong> <b>{count}</b>
            <span class="gauge" style={{ width: `${(100 * count) / faults[0].count}%` }} />
            <small>
              {say(`idea.${fault}.tip`)} {say("review.lost", { points: decimal(points) })}
            </small>
          </li>
        ))}
      </ol>
      <Button href="#/coach">{say("portrait.train")}</Button>
    </section>
  );
}
