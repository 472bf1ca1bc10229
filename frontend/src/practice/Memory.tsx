import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import type { MemoryDrill, MemoryRequest } from "../api/wire";
import { Board } from "../board/Board";
import { turnWords } from "../board/names";
import { useStage } from "../board/stage";
import { newSeed } from "../coach/ask";
import { go } from "../router";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { useTitle, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say, speak } from "../words/voice";
import { drills, Quiz, Score, useQuiz } from "./Quiz";

const SHORTEST_BEAT_MS = 200;

/** `#/memory`: a deal plays itself, stops, and asks what is still out. */
export function MemoryScreen() {
  const [round, setRound] = useState(0);
  const { value, problem } = useLoaded(async () => {
    const { share, begun } = drills.peek();
    const body = begun?.body ?? { rules: named(await ownGame()).rules, seed: newSeed(), share };
    drills.value = { share, begun: begun ?? { body, answers: [] } };
    return { body, drill: await backend.memoryDrill({ body }) };
  }, [round]);
  function again() {
    drills.value = { share: drills.peek().share };
    setRound(round + 1);
  }
  if (!value) return <Waiting problem={problem} />;
  return (
    <Valued values={value.drill.rules.values}>
      <Watching key={value.body.seed} {...value} onAgain={again} />
    </Valued>
  );
}

function Watching(props: { body: MemoryRequest; drill: MemoryDrill; onAgain: () => void }) {
  const { views, questions, players: people } = props.drill;
  const last = views.length - 1;
  const quiz = useQuiz(props.body, questions);
  const [step, setStep] = useState(
    Math.min(last, quiz.answers.length ? last : (drills.peek().begun?.step ?? 0)),
  );
  const [running, setRunning] = useState(false);
  const [moving, setMoving] = useState(false);
  const [asking, setAsking] = useState(true);
  const stage = useStage(views[step], people, 0, SHORTEST_BEAT_MS);
  useTitle(say("drill.title"));
  useEffect(() => {
    const { share, begun } = drills.peek();
    if (begun) drills.value = { share, begun: { ...begun, step } };
  }, [step]);
  function leave() {
    const isBegun = quiz.answers.length > 0 && quiz.answers.length < questions.length;
    if (!isBegun) drills.value = { share: drills.peek().share };
    go("coach");
  }
  useEffect(() => {
    if (!running || moving || step === last) return;
    setMoving(true);
    stage.advance(views[step], views[step + 1]).then(() => {
      setStep(step + 1);
      setMoving(false);
    });
  }, [running, moving, step]);
  useEffect(() => announce(speak(turnWords(views[step], "drill.aloud"))), [views[step].stock]);
  return (
    <Board
      title={say("drill.title")}
      scene={stage.scene}
      caption={stage.caption}
      people={people}
      viewer={0}
      bar={
        <>
          <Button icon="close" label={say("web.close")} onClick={leave} />
          <p class="plaque">{say("drill.title")}</p>
          <p class="plaque count">{`${step}/${last}`}</p>
        </>
      }
      note={<p>{quiz.answers.length ? <Score quiz={quiz} /> : say("drill.task")}</p>}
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
        <Quiz quiz={quiz} onAgain={props.onAgain} onClose={() => setAsking(false)} />
      )}
    </Board>
  );
}
