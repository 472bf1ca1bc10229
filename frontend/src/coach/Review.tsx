import { backend } from "../api";
import type { DealReviewInfo, PlayerInfo } from "../api/wire";
import { PlayMyCards } from "../deals/PlayMyCards";
import { go, route } from "../router";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Chart } from "./Chart";
import { Decisions } from "./Decisions";
import { Figures } from "./Figures";
import { decimal, signed, sum } from "./numbers";
import { Progress, useReviews } from "./reviewing";

interface ReviewProps {
  table: string;
  match: number;
  /** Absent for the whole match. */
  deal?: number;
  /** This device's seats. */
  seats: number[];
}

export function ReviewButton({ table, match, deal, seats }: ReviewProps) {
  const others = seats.length > 1 ? `?seats=${seats}` : "";
  return (
    <Button icon="chart" href={`#/review/${table}/${match}/${seats[0]}/${deal ?? ""}${others}`}>
      {say("review.title")}
    </Button>
  );
}

/** `#/review/{table}/{match}/{seat}/{deal}`; without a deal, the whole match. */
export function ReviewScreen({ path }: { path: string[] }) {
  const [table, match, seat, deal] = [path[0], +path[1], +path[2], +path[3] || undefined];
  const { value, problem } = useLoaded(() => backend.replay({ id: table, number: match }));
  if (!value) return <Waiting problem={problem} />;
  if (!value.deals.length) return <Waiting problem={{ key: "table.deal_not_over" }} />;
  const numbers = deal ? [deal] : value.deals.map((_, at) => at + 1);
  return (
    <Valued values={value.rules.values}>
      <Review
        {...{ table, match, seat, deal, numbers }}
        finished={value.deals.length}
        players={value.players}
      />
    </Valued>
  );
}

interface Props {
  table: string;
  match: number;
  seat: number;
  deal?: number;
  numbers: number[];
  finished: number;
  players: PlayerInfo[];
}

function Review({ table, match, seat, deal, numbers, finished, players }: Props) {
  const reviewing = useReviews(numbers.map((deal) => ({ table, match, seat, deal })));
  const { reviews } = reviewing;
  const { query } = route.value;
  const [isDaily, isKept] = [table.startsWith("daily-"), table.startsWith("kept-")];
  const seats =
    query
      .get("seats")
      ?.split(",")
      .filter((one) => players[+one]) ?? [];
  const address = (who: number | string, only?: number) =>
    `review/${table}/${match}/${who}/${only ?? ""}?${query}`;
  const retry = (number: number, play: number) =>
    `#/retry/${table}/${match}/${seat}/${number}/${play}?${new URLSearchParams({ from: address(seat, deal) })}`;
  return (
    <Page title={say("review.title")} wide>
      <div class="column">
        <Progress {...reviewing} />
        {seats.length > 1 && (
          <div class="panel">
            <Select
              label={say("review.whose")}
              value={String(seat)}
              options={seats.map((one) => [
                one,
                players[+one].name || say("seat.number", { number: +one + 1 }),
              ])}
              onChange={(one) => go(address(one, deal), { replace: true })}
            />
          </div>
        )}
        {reviews.length > 0 && <Outcome reviews={reviews} />}
        {reviews.length > 0 && !isDaily && <Chances reviews={reviews} />}
      </div>
      <div class="column">
        {reviews.map((review) => (
          <Decisions key={review.number} {...{ review, retry }} folded={numbers.length > 1} />
        ))}
        <div class="panel">
          <div class="actions">
            <Button
              kind="primary"
              href={isDaily ? "#/daily" : isKept ? "#/matches" : `#/t/${table}`}
            >
              {say(isDaily ? "daily.title" : isKept ? "web.matches" : "web.sheet.back")}
            </Button>
            {deal && finished > 1 && (
              <Button href={`#/${address(seat)}`}>{say("review.whole")}</Button>
            )}
            {!isDaily && <PlayMyCards {...{ table, match, seat }} />}
            <Button href="#/portrait">{say("portrait.title")}</Button>
          </div>
        </div>
      </div>
    </Page>
  );
}

function Outcome({ reviews }: { reviews: DealReviewInfo[] }) {
  const total = (of: "lost" | "margin" | "skill") => sum(reviews.map((review) => review[of]));
  // Rounded so that the three figures on screen add up.
  const [margin, skill] = [total("margin"), total("skill")].map((n) => Math.round(n * 10) / 10);
  const figures = { skill, luck: margin - skill, margin };
  return (
    <section class="panel outcome">
      <Figures
        of={Object.entries(figures).map(([name, figure]) => [
          say(`review.${name}`),
          signed(figure),
        ])}
      />
      <p>
        <strong>
          {say("review.per_deal", { points: decimal(total("lost") / reviews.length) })}
        </strong>
        <small>{say("review.about")}</small>
      </p>
    </section>
  );
}

function Chances({ reviews }: { reviews: DealReviewInfo[] }) {
  const decisions = reviews.flatMap((review) => review.decisions);
  const { won } = reviews[reviews.length - 1];
  const values = [...decisions.map(({ win }) => win), ...(won === null ? [] : [Number(won)])];
  const percent = (value: number) => say("review.percent", { number: Math.round(100 * value) });
  const label = say("review.chart.aloud", {
    first: percent(values[0]),
    last: percent(values[values.length - 1]),
    low: percent(Math.min(...values)),
    high: percent(Math.max(...values)),
  });
  const name = (number: number) =>
    reviews.length > 4 ? `${number}` : say("sheet.deal", { number });
  return (
    <section class="panel">
      <h2>{say("review.chart")}</h2>
      <Chart
        {...{ label, values }}
        base={0.5}
        levels={[0, 0.5, 1].map((level) => [level, percent(level)])}
        stretches={reviews.map(({ number, decisions: [first] }) => [
          decisions.indexOf(first),
          name(number),
        ])}
        marked={[...decisions.keys()].filter((at) => decisions[at].fault)}
      />
      <small>{say("review.chart.about")}</small>
    </section>
  );
}
