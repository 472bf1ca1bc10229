import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import { wordable } from "../api/failure";
import type { Entering, Menu, OfferInfo, RulesInfo, SeatingInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { CardRow, Pack } from "../cards/CardPlaces";
import { moveWords } from "../coach/Decisions";
import { packOf, toggled } from "../coach/pack";
import { toCoach } from "../home/entries";
import { go } from "../router";
import { named } from "../rules/choice";
import { customs, ownGame } from "../rules/own";
import { RulesLine } from "../rules/RulesLine";
import { stored } from "../stored";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { Text } from "../ui/fields";
import { Page, Waiting } from "../ui/Page";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { Valued } from "../words/Valued";
import { say } from "../words/voice";
import { Words } from "../words/Words";
import { SeatingChoice } from "./Seating";

interface Draft {
  rules?: RulesInfo;
  seating?: SeatingInfo;
  names: string[];
  opening: string[];
  moves: string[];
}

const NO_CARDS = { opening: [], moves: [] };
const draft = stored<Draft>("entered-deal", { names: [], ...NO_CARDS });

function change(changes: Partial<Draft>): void {
  draft.value = { ...draft.peek(), ...changes };
}

/** `#/enter`: a deal that was played with real cards, move by move. */
export function EnteringScreen() {
  const { value, problem } = useLoaded(() => Promise.all([getMenu(), ownGame()]));
  if (!value) return <Waiting problem={problem} />;
  const rules = draft.value.rules ?? value[1];
  const seating = draft.value.seating ?? customs(rules.base, value[0])[0];
  return (
    <Valued values={rules.values}>
      <Deal menu={value[0]} {...{ rules, seating }} />
    </Valued>
  );
}

function Deal({ menu, rules, seating }: { menu: Menu; rules: RulesInfo; seating: SeatingInfo }) {
  const { opening, moves } = draft.value;
  const names = Array.from({ length: seating.players }, (_, seat) => draft.value.names[seat] ?? "");
  const called = (seat: number) => names[seat].trim() || say("seat.number", { number: seat + 1 });
  const body = { ...seating, rules: named(rules).rules, opening, moves };
  const asked = JSON.stringify(body);
  const { value: now, problem } = useLoaded(
    async () => ({ ...(await backend.enterMoves({ body })), asked }),
    [asked],
  );
  const [choosing, setChoosing] = useState<OfferInfo>();
  const [clearing, setClearing] = useState(false);
  const keeping = useAction();
  if (!now && !problem) return <Waiting />;
  const isOpening = !now || opening.length < now.opening_size;

  function play(move: string) {
    setChoosing(undefined);
    change({ rules, seating, moves: [...moves, move] });
  }
  function tap(card: string) {
    if (isOpening) return change({ rules, seating, opening: toggled(opening, card) });
    if (now?.asked !== asked) return;
    const offer = now.offers[card];
    if (offer.choices.length === 1) play(offer.choices[0].move);
    else setChoosing(offer);
  }
  async function review() {
    const { code } = await backend.enterMoves({ body: { ...body, names } });
    const { id } = await backend.openLink({ body: { code: code as string } });
    go(`review/${id}/1/0/?seats=${[...names.keys()]}`);
    draft.value = { names, ...NO_CARDS };
  }
  const undo = () =>
    change(moves.length ? { moves: moves.slice(0, -1) } : { opening: opening.slice(0, -1) });
  const isOver = now?.code && now.asked === asked;
  const footer = (
    <>
      <Problem message={problem ?? keeping.problem} />
      <div class="actions">
        <Button icon="undo" repeats disabled={!opening.length && !moves.length} onClick={undo}>
          {say("contests.undo")}
        </Button>
        {isOver && (
          <Button kind="primary" icon="chart" onClick={() => keeping.run(review)}>
            {say("review.title")}
          </Button>
        )}
      </div>
    </>
  );
  const pack = packOf(rules);
  return (
    <Page title={say("entering.title")} back={toCoach()} footer={footer}>
      {now && (
        <section class="panel entering" aria-busy={now.asked !== asked}>
          <div class="laid-out">
            <h2>{say("coach.table")}</h2>
            <div>
              <CardRow cards={isOpening ? opening : now.table} />
            </div>
          </div>
          <p role="status">
            <b>{task(now, isOpening, moves.length + 1, called(now.turn))}</b>
          </p>
          {!isOver && (
            <Pack
              rules={rules}
              picked={isOpening ? opening : []}
              used={pack.filter((card) => now.offers[card]?.why_not)}
              gone={isOpening ? [] : pack.filter((card) => !now.offers[card])}
              onTap={tap}
            />
          )}
        </section>
      )}
      {moves.length > 0 && (
        <details class="panel fold">
          <summary>{say("gone.plays")}</summary>
          <ol class="so-far">
            {moves.map((move, at) => (
              <li key={move}>
                <bdi>{called(at % names.length)}</bdi> · <Words message={moveWords(move)} />
              </li>
            ))}
          </ol>
          <Button onClick={() => setClearing(true)}>{say("ruling.clear")}</Button>
        </details>
      )}
      <section class="panel">
        {!moves.length && (
          <>
            <RulesLine
              once
              rules={rules}
              onChange={(rules) => change({ rules, seating: undefined, ...NO_CARDS })}
            />
            <SeatingChoice
              menu={menu}
              value={seating}
              onChange={(seating) => change({ seating, ...NO_CARDS })}
            />
          </>
        )}
        <small>{say("entering.order")}</small>
        {names.map((name, seat) => (
          <Text
            key={seat}
            bare
            label={say("web.seat.name", { number: seat + 1 })}
            placeholder={called(seat)}
            longest={menu.longest_name}
            value={name}
            onChange={(typed) =>
              change({ names: names.map((old, at) => (at === seat ? typed : old)) })
            }
          />
        ))}
      </section>
      {choosing && <Offer offer={choosing} play={play} onClose={() => setChoosing(undefined)} />}
      {clearing && (
        <Confirm
          title={say("ruling.clear")}
          verb={say("keeper.erase")}
          action={async () => change(NO_CARDS)}
          onClose={() => setClearing(false)}
        >
          {say("keeper.for_good")}
        </Confirm>
      )}
    </Page>
  );
}

function task({ code, opening_size }: Entering, isOpening: boolean, number: number, name: string) {
  if (isOpening) return say("entering.ask.opening", { count: opening_size });
  return code ? say("entering.done") : say("entering.ask.move", { number, name });
}

/** A card with several moves, or with none. */
function Offer(props: { offer: OfferInfo; play: (move: string) => void; onClose: () => void }) {
  const { choices, why_not, blames } = props.offer;
  function goBack(number: number) {
    change({ moves: draft.peek().moves.slice(0, number - 1) });
    props.onClose();
  }
  return (
    <Dialog title={say(why_not ? "ruling.barred" : "entering.which")} onClose={props.onClose}>
      {why_not && (
        <p role="alert">
          <Words message={wordable(why_not)} />
        </p>
      )}
      {blames && (
        <Button icon="undo" onClick={() => goBack(blames)}>
          {say("entering.go_back", { number: blames })}
        </Button>
      )}
      <div class="column offers">
        {choices.map(({ move, taken, kind }) => (
          <button
            key={move}
            type="button"
            class="button"
            data-move={move}
            onClick={() => props.play(move)}
          >
            {kind ? <Chips cards={taken} /> : say("web.pick.lay")}
            {kind && <small>{say(`capture.${kind}`)}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
