import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import { wordable } from "../api/failure";
import type { Menu, RulesInfo, Valued as Worths } from "../api/wire";
import { WildRank } from "../cards/Card";
import { CardPlaces, handAndTable } from "../cards/CardPlaces";
import { newSeed, patiently } from "../coach/ask";
import { moveWords } from "../coach/Decisions";
import { Lead, marksOf } from "../coach/Explanation";
import { decimal, signed } from "../coach/numbers";
import { packOf } from "../coach/pack";
import { toCoach } from "../home/entries";
import { openPractice } from "../practice/attempt";
import { Preparing } from "../practice/Drills";
import { Practice } from "../practice/Practice";
import { go } from "../router";
import { named } from "../rules/choice";
import { customs, ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { Button } from "../ui/Button";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Words } from "../words/Words";
import { Known, otherPlaces, placed } from "./Known";
import { SeatingChoice } from "./Seating";
import { SendButton } from "./SendButton";
import { type Cards, typed } from "./typed";

/** `#/position` is the editor, and `#/position/{code}/{seed}` plays on from a position. */
export function EditorScreen({ path: [position, seed] }: { path: string[] }) {
  const { value, problem } = useLoaded(() => Promise.all([getMenu(), ownGame()]));
  if (position) return <PlayOn {...{ position }} seed={Number(seed) || 0} />;
  if (!value) return <Waiting problem={problem} />;
  const rules = typed.value.rules ?? value[1];
  return (
    <Valued values={rules.values}>
      <Editor menu={value[0]} rules={rules} />
    </Valued>
  );
}

function Editor({ menu, rules }: { menu: Menu; rules: RulesInfo }) {
  const cards = { ...customs(rules.base, menu)[0], ...typed.value.cards };
  const question = JSON.stringify([cards, rules.options]);
  const [answer, setAnswer] = useState<Worths & { question: string }>();
  const { run, busy, problem } = useAction();
  const worths = answer?.question === question ? answer : undefined;
  const change = (changes: Partial<Cards>) => {
    typed.value = { ...typed.peek(), cards: { ...typed.peek().cards, ...changes } };
  };
  /** Another game or seating keeps only the hand and the table. */
  function restart(rules: RulesInfo, seating = customs(rules.base, menu)[0]) {
    const [hand, table] = [cards.hand, cards.table].map((some) =>
      some.filter((card) => packOf(rules).includes(card)),
    );
    typed.value = { rules, cards: { ...seating, hand, table } };
  }
  async function ask() {
    const body = { ...cards, rules: named(rules).rules };
    setAnswer({ ...(await patiently(() => backend.valuePosition({ body }))), question });
    scrollTo(0, 0);
  }
  const places = [...handAndTable(cards.hand, cards.table), ...otherPlaces(cards, rules)];
  const onChange = (tapped: Record<string, string[]>) => change(placed(tapped));
  const isMain = (id: string) => id === "hand" || id === "table";
  const footer = (
    <>
      <Problem message={problem} />
      {worths ? (
        <Button
          kind="primary"
          icon="play"
          onClick={() => go(`position/${worths.code}/${newSeed()}`)}
        >
          {say("editor.play_on")}
        </Button>
      ) : (
        <Button kind="primary" icon="bulb" disabled={busy} onClick={() => run(ask)}>
          {say(busy ? "coach.thinking" : "editor.ask")}
        </Button>
      )}
    </>
  );
  return (
    <WildRank.Provider value={cards.wild_rank ?? null}>
      <Page title={say("editor.title")} back={toCoach()} footer={footer}>
        <section class="panel">
          <CardPlaces
            {...{ rules, places, onChange }}
            shows={isMain}
            marks={marksOf(worths?.hint)}
          />
          {!cards.hand.length && <small>{say("editor.how")}</small>}
        </section>
        {worths && <Answer {...worths} />}
        <details class="panel fold known">
          <summary>{say("editor.known")}</summary>
          <CardPlaces {...{ rules, places, onChange }} shows={(id) => !isMain(id)} />
          <Known {...{ cards, rules, change }} />
        </details>
        <section class="panel">
          <RulesLine once rules={rules} onChange={restart} />
          <SeatingChoice
            menu={menu}
            value={cards}
            onChange={(seating) => restart(rules, seating)}
          />
          <Button
            onClick={() => {
              typed.value = { cards: { hand: [], table: [] } };
            }}
          >
            {say("ruling.clear")}
          </Button>
        </section>
      </Page>
    </WildRank.Provider>
  );
}

function Answer({ hint, moves, notes, code }: Worths) {
  return (
    <section class="panel answer" role="status">
      <Lead of={hint} />
      <table class="worths">
        <thead>
          <tr>
            {["move", "points", "loss"].map((column) => (
              <th key={column} scope="col">
                {say(`analyse.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.map(({ move, points, loss, error }) => (
            <tr key={move}>
              <th scope="row">
                <Words message={moveWords(move)} />
              </th>
              <td>{signed(points)}</td>
              <td>
                {loss ? decimal(loss) : "–"}{" "}
                {error >= 0.025 && <small>±{decimal(2 * error)}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{notes.map((note) => [<Words key={note.key} message={wordable(note)} />, " "])}</small>
      <SendButton code={code} />
    </section>
  );
}

function PlayOn(start: { position: string; seed: number }) {
  const { value, problem } = useLoaded(() => openPractice({ ...start }));
  if (!value) return <Preparing problem={problem} />;
  const back = () => go(`d/${start.position}`, { replace: true });
  return (
    <Practice
      {...value}
      title={say("editor.title")}
      task={{ key: "editor.task" }}
      onward={<Button onClick={back}>{say("editor.back")}</Button>}
      onClose={back}
    />
  );
}
