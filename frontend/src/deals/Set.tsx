import { useState } from "preact/hooks";
import { backend } from "../api";
import { ownName } from "../api/tables";
import type { PlayInfo, RunDeal, RunInfo, SetInfo } from "../api/wire";
import { sum } from "../coach/numbers";
import { go } from "../router";
import { rulesName } from "../rules/RulesText";
import { change, settings } from "../settings";
import { Button, Entry } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Text } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { QrLink } from "../ui/QrLink";
import { useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Words } from "../words/Words";

const LONGEST_NAME = 40;

const nameOf = ({ is_own, name }: RunInfo) => (is_own ? say("seat.you") : name);
const margin = ({ deals }: RunInfo) => sum(deals.map(({ points, against }) => points - against));

/** One set: the next deal to play, the results side by side, and the link to send. */
export function SetScreen({ id }: { id: string }) {
  const { name } = settings.value;
  const { value: set, problem } = useLoaded(
    () => backend.showSet({ id, name: ownName().trim() }),
    [name],
  );
  const [discarding, setDiscarding] = useState(false);
  if (!set) return <Waiting problem={problem} />;
  const { rules, count, runs } = set;
  const [own, ...others] = runs;
  const number = own.played + 1;
  const footer = number <= count && (
    <Button kind="primary" icon="play" href={`#/sets/${id}/${number}`}>
      {say("sets.play", { number, total: count })}
    </Button>
  );
  return (
    <Valued values={rules.values}>
      <Page
        title={say("sets.title")}
        back={{ href: "#/sets", label: say("sets.title") }}
        footer={footer}
      >
        <section class="panel">
          <h2>{say("sets.terms", { game: rulesName(rules), name: set.opponent, count })}</h2>
          {others.length > 0 && <p>{say("sets.others", { names: others.map(nameOf) })}</p>}
          {own.played > 0 && <Totals set={set} />}
          {number <= count && <small>{say("sets.trust")}</small>}
        </section>
        {own.deals.map((_, at) => (
          <section key={at} class="panel set-deal">
            <h2>{say("sheet.deal", { number: at + 1 })}</h2>
            {runs.map(
              (run, row) => run.deals[at] && <Line key={row} run={run} deal={run.deals[at]} />,
            )}
          </section>
        ))}
        <section class="panel">
          <h2>{say(others.length && own.played ? "sets.send_back" : "sets.send")}</h2>
          <Text
            label={say("web.your_name")}
            value={name}
            longest={LONGEST_NAME}
            onChange={(name) => change({ name })}
          />
          <QrLink path={`d/${set.code}`} label={say("deals.link")} />
          <small>{say("sets.send.about")}</small>
        </section>
        <div class="panel entries">
          <Entry icon="trash" title={say("keeper.erase")} onClick={() => setDiscarding(true)} />
        </div>
        {discarding && (
          <Confirm
            title={say("keeper.erase")}
            verb={say("keeper.erase")}
            action={() => backend.discardSet({ id }).then(() => go("sets", { replace: true }))}
            onClose={() => setDiscarding(false)}
          >
            {say("keeper.for_good")}
          </Confirm>
        )}
      </Page>
    </Valued>
  );
}

/** Everyone's points over the deals that the player has played. */
function Totals({ set: { runs, rules } }: { set: SetInfo }) {
  const sign = rules.options.misere ? 1 : -1;
  const ranked = runs
    .filter(({ deals }) => deals.length)
    .sort((a, b) => b.deals.length - a.deals.length || sign * (margin(a) - margin(b)));
  return (
    <table class="worths set-totals">
      <thead>
        <tr>
          <td />
          <th scope="col">{say("portrait.deals")}</th>
          <th scope="col">{say("editor.score")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map((run, row) => (
          <tr key={row} class={run.is_own ? "yours" : ""}>
            <th scope="row">{nameOf(run)}</th>
            <td>{run.deals.length}</td>
            <td>
              {sum(run.deals.map(({ points }) => points))}–
              {sum(run.deals.map(({ against }) => against))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const played = ({ card, taken }: PlayInfo) => ({
  key: "review.move",
  params: { move: [taken.length ? `${card}x${taken.join("+")}` : card] },
});

function Line({ run, deal: { points, against, parting } }: { run: RunInfo; deal: RunDeal }) {
  const name = nameOf(run);
  const parted = parting && {
    key: "sets.parted",
    params: {
      number: parting.number,
      name,
      own: played(parting.own),
      theirs: played(parting.theirs),
    },
  };
  return (
    <div>
      <p>
        <bdi>{name}</bdi>{" "}
        <b>
          {points}–{against}
        </b>
      </p>
      {!run.is_own && <small>{parted ? <Words message={parted} /> : say("sets.same")}</small>}
    </div>
  );
}
