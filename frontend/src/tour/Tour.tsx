import { useState } from "preact/hooks";
import { backend } from "../api";
import type { TourInfo, VillageInfo } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { HEIGHT, Island, WIDTH } from "./Island";
import { VillageDialog } from "./VillageDialog";
import { hostOf, placeOf, VILLAGES } from "./villages";

const ROAD = VILLAGES.slice(1).map((to, at) => {
  const { x, y, bend } = VILLAGES[at];
  return `M${x} ${y}Q${bend.join(" ")} ${to.x} ${to.y}`;
});

/** `#/tour`, or `#/tour/3` with that village open. */
export function TourScreen({ path }: { path: string[] }) {
  const { value: tour, problem } = useLoaded(() => backend.tour());
  const [shown, show] = useState(Number(path[0]));
  if (!tour) return <Waiting problem={problem} />;
  const { villages } = tour;
  const [next, visited] = [villages[tour.next - 1], villages[shown - 1]];
  const footer = (
    <Button kind="primary" icon="play" onClick={() => show(next.number)}>
      {say("tour.go", { village: placeOf(next).name })}
    </Button>
  );
  return (
    <Page title={say("tour.title")} footer={footer} wide>
      <div class="chart-of-island">
        <Island road={ROAD} travelled={villages.map(({ won }) => won)} />
        {villages.map((village) => (
          <Pin key={village.bot} {...{ tour, village }} onClick={() => show(village.number)} />
        ))}
      </div>
      <section class="panel">
        <p>{say(villages[villages.length - 1].won ? "tour.finished" : "tour.about")}</p>
        <ol class="stages">
          {villages.map((village) => (
            <Stage key={village.bot} {...{ tour, village }} onClick={() => show(village.number)} />
          ))}
        </ol>
        <small>{say("tour.invented")}</small>
      </section>
      {visited && <VillageDialog village={visited} onClose={() => show(0)} />}
    </Page>
  );
}

interface Props {
  tour: TourInfo;
  village: VillageInfo;
  onClick: () => void;
}

const stateOf = ({ tour, village: { won, open, number } }: Props) =>
  won ? "won" : number === tour.next ? "next" : open ? "open" : "ahead";

function Pin(props: Props) {
  const { village, onClick } = props;
  const { name, x, y } = placeOf(village);
  const [state, left, top] = [stateOf(props), (100 * x) / WIDTH, (100 * y) / HEIGHT];
  return (
    <button
      type="button"
      class={`pin ${state}`}
      style={{ left: `${left}%`, top: `${top}%` }}
      data-village={village.number}
      onClick={onClick}
    >
      <Portrait person={hostOf(village)} />
      <b>{village.won ? <Icon name="check" /> : village.number}</b>{" "}
      <span class="signpost" lang="co">
        {name}
      </span>{" "}
      <span class="unseen">{say(`tour.state.${state}`)}</span>
    </button>
  );
}

function Stage(props: Props) {
  const { village, onClick } = props;
  const state = stateOf(props);
  return (
    <li class={state}>
      <button type="button" class="entry" onClick={onClick}>
        <Portrait person={hostOf(village)} />
        <span>
          <strong>{say(`idea.${village.idea}`)}</strong>{" "}
          <small>
            {village.character} · {placeOf(village).name}
            {state !== "ahead" && ` · ${say(`tour.state.${state}`)}`}
          </small>
        </span>
        {village.won && <Icon name="check" />}
      </button>
    </li>
  );
}
