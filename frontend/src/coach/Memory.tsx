import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { MemoryDrill, RecallInfo } from "../api/wire";
import { Board } from "../board/Board";
import { Face, useCardLabel } from "../cards/Card";
import { go } from "../router";
import { named } from "../setup/choice";
import { stored } from "../stored";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useTitle, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { capital, type Message, say, speak, tell } from "../words/voice";
import { Words } from "../words/Words";
import { newSeed } from "./ask";
import { ownRules } from "./OwnRules";
import { toggled } from "./pack";
import { useStage } from "./stage";

const SHARES = { short: 0.35, medium: 0.55, long: 0.8 };
const SHORTEST_BEAT_MS = 200;
const PEOPLE = [
  { name: "", bot: null, side: 0 },
  { name: "Birbante", bot: "greedy", side: 1 },
];
const length = stored("memory", { share: SHARES.short });

/** `#/memory`: a deal plays itself, stops, and asks what is still out. */
export function MemoryScreen() {
  const [seed, setSeed] = useState(newSeed);
  const { value, problem } = useLoaded(async () => {
    const body = { rules: named(await ownRules()).rules, seed, share: length.peek().share };
    return { seed, drill: await backend.memoryDrill({ body }) };
  }, [seed]);
  if (!value) return <Waiting problem={problem} />;
  return (
    <Valued values={value.drill.rules.values}>
      <Watching key={value.seed} drill={value.drill} onAgain={() => setSeed(newSeed())} />
    </Valued>
  );
}

function Watching({
  drill: { views, questions },
  onAgain,
}: {
  drill: MemoryDrill;
  onAgain: () => void;
}) {
  const [step, setStep] = useState(0);
  const [running, setRunning] = useState(false);
  const [moving, setMoving] = useState(false);
  const [asking, setAsking] = useState(true);
  const stage = useStage(views[0], PEOPLE, 0, SHORTEST_BEAT_MS);
  const last = views.length - 1;
  useTitle(say("drill.title"));
  useEffect(() => {
    if (!running || moving || step === last) return;
    setMoving(true);
    stage.advance(views[step], views[step + 1]).then(() => {
      setStep(step + 1);
      setMoving(false);
    });
  }, [running, moving, step]);
  useEffect(() => {
    const { hand, table } = views[step];
    const cloth = {
      key: table.length ? "web.table.holds" : "web.table.empty",
      params: { cards: table },
    };
    announce(speak({ key: "drill.aloud", params: { table: cloth, hand } }));
  }, [views[step].stock]);
  return (
    <Board
      title={say("drill.title")}
      scene={stage.scene}
      caption={stage.caption}
      people={PEOPLE}
      viewer={0}
      bar={
        <>
          <Button icon="close" label={say("web.close")} onClick={() => go("coach")} />
          <p class="plaque">{say("drill.title")}</p>
          <p class="plaque count">{`${step}/${last}`}</p>
        </>
      }
      note={<p>{say("drill.task")}</p>}
      prompt={
        step === last ? (
          <Button kind="primary" onClick={() => setAsking(true)}>
            {say("drill.answer")}
          </Button>
        ) : (
          <Button
            kind="primary"
            icon={running ? "pause" : "play"}
            onClick={() => setRunning(!running)}
          >
            {say(running ? "web.replay.pause" : step ? "review.go_on" : "drill.start")}
          </Button>
        )
      }
    >
      {step === last && asking && (
        <Quiz {...{ questions, onAgain }} onClose={() => setAsking(false)} />
      )}
    </Board>
  );
}

function Quiz(props: { questions: RecallInfo[]; onAgain: () => void; onClose: () => void }) {
  const { questions, onAgain, onClose } = props;
  const [at, setAt] = useState(0);
  const [picked, setPicked] = useState<string[]>([]);
  const [marks, setMarks] = useState<boolean[]>([]);
  const label = useCardLabel();
  const { ask, among, out } = questions[at];
  const checked = marks.length > at;
  const finished = marks.length === questions.length;
  const isRight = (card: string) => picked.includes(card) === out.includes(card);
  const answer = { key: "drill.out", params: { count: out.length, cards: out } };
  const verdict: Message = { key: marks[at] ? "drill.right" : "drill.wrong", params: { answer } };
  function onward() {
    if (finished) return onAgain();
    if (!checked) return setMarks([...marks, among.every(isRight)]);
    setAt(at + 1);
    setPicked([]);
  }
  const footer = (
    <Button kind="primary" onClick={onward}>
      {say(finished ? "drill.another" : checked ? "drill.next" : "drill.check")}
    </Button>
  );
  return (
    <Dialog title={capital(tell(wordable(ask)))} class="quiz" {...{ onClose, footer }}>
      <small>{say("drill.how")}</small>
      <div class="card-pad">
        {among.map((card) => (
          <button
            key={card}
            type="button"
            data-card={card}
            aria-label={label(card)}
            aria-pressed={picked.includes(card)}
            aria-disabled={checked || undefined}
            onClick={() => checked || setPicked(toggled(picked, card))}
          >
            <Face card={card} />
            {checked && !isRight(card) ? (
              <span class="badge bad">
                <Icon name="close" />
              </span>
            ) : (
              picked.includes(card) && (
                <span class="badge">
                  <Icon name="check" />
                </span>
              )
            )}
          </button>
        ))}
      </div>
      <div role="status">
        {checked && (
          <p class="advice">
            <Words message={verdict} />{" "}
            {finished && (
              <b>
                {say("drill.score", { right: marks.filter(Boolean).length, total: marks.length })}
              </b>
            )}
          </p>
        )}
      </div>
      {finished && (
        <Choice
          label={say("drill.length")}
          value={length.value.share}
          options={Object.entries(SHARES).map(([name, share]) => [share, say(`drill.${name}`)])}
          onChange={(share) => {
            length.value = { share };
          }}
        />
      )}
    </Dialog>
  );
}
