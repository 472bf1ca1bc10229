// The memory drill's questions, and the score that it keeps.

import { useState } from "preact/hooks";
import { backend } from "../api";
import { wordable } from "../api/failure";
import type { MemoryRequest, RecallInfo } from "../api/wire";
import { Face, useCardLabel } from "../cards/Card";
import { toggled } from "../coach/pack";
import { stored } from "../stored";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/requests";
import { capital, type Message, say, tell } from "../words/voice";
import { Words } from "../words/Words";

const SHARES = { short: 0.35, medium: 0.55, long: 0.8 };
const BADGES = { picked: "check", wrong: "close", missed: "plus" } as const;

interface Drills {
  share: number;
  /** The drill on screen, for a reload, or one that was left between two questions. */
  begun?: { body: MemoryRequest; answers: string[][]; step?: number };
}
export const drills = stored<Drills>("memory", { share: SHARES.short });

const isRight = ({ out }: RecallInfo, picked: string[]) =>
  picked.length === out.length && picked.every((card) => out.includes(card));

type Quizzing = ReturnType<typeof useQuiz>;

/** The answers so far. They outlast the dialog, the screen and the tab. */
export function useQuiz(body: MemoryRequest, questions: RecallInfo[]) {
  const { begun } = drills.peek();
  const [answers, setAnswers] = useState(begun?.body.seed === body.seed ? begun.answers : []);
  function answer(picked: string[]) {
    const given = [...answers, picked];
    setAnswers(given);
    drills.value = {
      share: drills.peek().share,
      begun: { body, answers: given },
    };
  }
  const right = answers.filter((picked, at) => isRight(questions[at], picked)).length;
  const total = answers.length;
  const { value: overall } = useLoaded(
    async () => (total ? backend.noteDrill({ body: { seed: body.seed, right, total } }) : null),
    [total],
  );
  return { questions, answers, answer, right, overall };
}

export function Score({ quiz: { answers, right, overall } }: { quiz: Quizzing }) {
  return (
    <>
      <b>{say("drill.score", { right, total: answers.length })}</b>{" "}
      {overall && overall.total > answers.length && say("drill.overall", { ...overall })}
    </>
  );
}

export function Quiz(props: { quiz: Quizzing; onAgain: () => void; onClose: () => void }) {
  const { quiz, onAgain, onClose } = props;
  const { questions, answers } = quiz;
  const [at, setAt] = useState(Math.min(answers.length, questions.length - 1));
  const [picking, setPicking] = useState<string[]>([]);
  const label = useCardLabel();
  const { ask, among, out } = questions[at];
  const checked = answers.length > at;
  const finished = answers.length === questions.length;
  const picked = answers[at] ?? picking;
  function markOf(card: string) {
    if (picked.includes(card)) return checked && !out.includes(card) ? "wrong" : "picked";
    return checked && out.includes(card) ? "missed" : undefined;
  }
  function onward() {
    if (finished) return onAgain();
    if (!checked) return quiz.answer(picked);
    setAt(at + 1);
    setPicking([]);
  }
  const answer = { key: "drill.out", params: { count: out.length, cards: out } };
  const verdict: Message = {
    key: isRight(questions[at], picked) ? "drill.right" : "drill.wrong",
    params: { answer },
  };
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
            data-mark={markOf(card)}
            aria-label={label(card)}
            aria-pressed={picked.includes(card)}
            aria-disabled={checked || undefined}
            onClick={() => checked || setPicking(toggled(picked, card))}
          >
            <Face card={card} />
            <Badge mark={markOf(card)} />
          </button>
        ))}
      </div>
      <div role="status">
        {checked && (
          <div class="advice">
            <p>
              <Words message={verdict} />
            </p>
            {(["missed", "wrong"] as const).map((mark) => (
              <Marked key={mark} mark={mark} cards={among.filter((one) => markOf(one) === mark)} />
            ))}
            <p>
              <Score quiz={quiz} />
            </p>
          </div>
        )}
      </div>
      {finished && (
        <Choice
          label={say("drill.length")}
          value={drills.value.share}
          options={Object.entries(SHARES).map(([name, share]) => [share, say(`drill.${name}`)])}
          onChange={(share) => {
            drills.value = { ...drills.peek(), share };
          }}
        />
      )}
    </Dialog>
  );
}

function Badge({ mark }: { mark?: keyof typeof BADGES }) {
  return mark ? (
    <span class={`badge ${mark}`}>
      <Icon name={BADGES[mark]} />
    </span>
  ) : null;
}

/** Says what a badge means, and which cards bear it. */
function Marked({ mark, cards }: { mark: "missed" | "wrong"; cards: string[] }) {
  const key = mark === "missed" ? "drill.missed" : "drill.seen";
  return cards.length ? (
    <p class="marked">
      <Badge mark={mark} />
      <span>
        <Words message={{ key, params: { cards } }} />
      </span>
    </p>
  ) : null;
}
