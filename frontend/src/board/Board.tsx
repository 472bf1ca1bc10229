import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Back, WildRank } from "../cards/Card";
import { settings } from "../settings";
import { Button } from "../ui/Button";
import { type Message, say } from "../words/voice";
import { Words } from "../words/Words";
import type { Box } from "./arrange";
import { Knock, SweepCheer, TableCards } from "./Cloth";
import { useFlights } from "./flights";
import { HandCards } from "./Hand";
import { hasKinds, Kinds } from "./Kinds";
import { useKeyboard } from "./keyboard";
import { motions } from "./launch";
import { asked, Prompt } from "./Prompt";
import type { Picking } from "./picking";
import { Pile, Seat } from "./Seat";
import { hasSum, Sum } from "./Sum";
import type { Person, Scene } from "./scene";

/** From this many cards, a hand needs the whole width of a phone on its side. */
const LONG_HAND = 7;

interface Props {
  /** The screen's heading, for screen readers. */
  title: string;
  scene: Scene;
  people: Person[];
  /** The seat at the bottom, whose cards are `scene.hand`. None for a spectator. */
  viewer: number | null;
  /** Makes the cards playable. */
  picking?: Picking;
  /** Whether a capture may make fifteen. */
  fifteens?: boolean;
  /** A move to mark. */
  suggested?: string | null;
  /** More cards to mark, under the class that each gets. */
  marks?: Record<string, string[]>;
  /** The top bar: a way out, the slate. */
  bar: ComponentChildren;
  /** The last move in words. */
  caption?: Message;
  /** A longer sentence above the hand, such as a lesson's or a hint's. */
  note?: ComponentChildren;
  /** Gives the note a button that closes it. */
  onCloseNote?: () => void;
  /** Whose turn it is, or whatever else is asked of the viewer. */
  prompt?: ComponentChildren;
  /** Round buttons beside the prompt. */
  tools?: ComponentChildren;
  /** Hides the hand, and hangs in front of it. */
  curtain?: ComponentChildren;
  /** What each seat is saying. */
  bubbles?: Record<number, ComponentChildren>;
  /** Dialogs. */
  children?: ComponentChildren;
}

/** The whole table, filling the window. It knows no rules: it draws the scene that it is handed. */
export function Board(props: Props) {
  return (
    <WildRank.Provider value={props.scene.declared.find((one) => one.wild_rank)?.wild_rank ?? null}>
      <Table {...props} />
    </WildRank.Provider>
  );
}

function Table(props: Props) {
  const { scene, people, viewer, picking, curtain, bubbles = {} } = props;
  const root = useRef<HTMLElement>(null);
  const [cloth, clothBox] = useBox();
  const [hand, handBox] = useBox();
  useFlights(root);
  useKeyboard(root, picking);
  if (picking && cloth.current && clothBox) {
    picking.motions.current = motions(cloth.current, clothBox, scene);
  }

  const move = picking?.choices.find(({ move }) => move === props.suggested);
  const marked = Object.entries({
    ...props.marks,
    declared: scene.declared.flatMap(({ seat, cards }) => (seat === viewer ? cards : [])),
    suggested: move ? [move.card, ...move.taken] : [],
  });
  const marksOf = (card: string) =>
    Object.fromEntries(marked.map(([mark, cards]) => [mark, cards.includes(card)]));
  // The layout stays as the hand shrinks.
  const longHand = useRef(false);
  longHand.current ||= viewer !== null && scene.handSizes[viewer] >= LONG_HAND;
  const inTurn = people.map((_, at) => ((viewer ?? 0) + at) % people.length);
  const others = inTurn.filter((seat) => seat !== viewer);
  if (settings.value.anticlockwise) others.reverse();
  const keeper = (seat: number) => inTurn.find((s) => people[s].side === people[seat].side);
  const flank = others.length > 2 ? 1 : 0;
  const group = (where: string, from: number, to?: number) => (
    <div class={`seats ${where}`}>
      {others.slice(from, to).map((seat) => (
        <Seat
          key={seat}
          {...{ seat, scene, people }}
          keepsPile={keeper(seat) === seat}
          partner={viewer !== null && people[seat].side === people[viewer].side}
          bubble={bubbles[seat]}
        />
      ))}
    </div>
  );
  const state = [
    `others-${others.length}`,
    flank && "crowd",
    viewer === null && "watching",
    scene.openHands && "open-hands",
    props.note && "with-note",
    longHand.current && "long-hand",
    picking?.counting && "own-sums",
  ];

  return (
    <main ref={root} class={`board ${state.filter(Boolean).join(" ")}`}>
      <h1 class="unseen">{props.title}</h1>
      <div class="bar">{props.bar}</div>
      <section class="company" aria-label={say("web.players")}>
        {group("left", 0, flank)}
        {group("top", flank, others.length - flank)}
        {group("right", others.length - flank)}
      </section>
      <div class="mat">
        <section ref={cloth} class="cloth" aria-label={say("web.table")}>
          {clothBox && <TableCards {...{ scene, people, picking, marksOf }} box={clothBox} />}
        </section>
        {scene.capture && scene.capture !== "landed" && scene.last?.sweep && <SweepCheer />}
        {scene.knock && <Knock of={scene.knock} />}
        <div class="mat-foot">
          <div
            class="pile stock"
            data-anchor="stock"
            role="img"
            aria-label={say("web.stock", { count: scene.stock })}
          >
            {scene.stock > 0 && <Back />}
            {scene.stock > 0 && <b class="count">{scene.stock}</b>}
          </div>
          {picking && hasSum(picking) ? (
            <Sum picking={picking} fifteens={props.fifteens} />
          ) : picking && hasKinds(picking) ? (
            <Kinds picking={picking} />
          ) : (
            <p class="caption">{props.caption && <Words message={props.caption} />}</p>
          )}
        </div>
      </div>
      {props.note && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls.
        <div class="note" tabIndex={0}>
          {props.onCloseNote && (
            <span class="shut">
              <Button
                kind="quiet"
                icon="close"
                label={say("web.close")}
                onClick={props.onCloseNote}
              />
            </span>
          )}
          {props.note}
        </div>
      )}
      <div class="own">
        {viewer !== null && <Pile side={people[viewer].side} scene={scene} people={people} />}
        <Prompt picking={picking}>{props.prompt}</Prompt>
        {!(picking && asked(picking)) && props.tools}
        {viewer !== null && bubbles[viewer] && <div class="bubble">{bubbles[viewer]}</div>}
      </div>
      <section ref={hand} class="hand" aria-label={say("web.hand")} tabIndex={-1}>
        <span class="origin" data-anchor={viewer === null ? undefined : `seat-${viewer}`} />
        {handBox && viewer !== null && (
          <HandCards
            {...{ picking, marksOf }}
            cards={curtain ? [] : scene.hand}
            hidden={curtain ? scene.handSizes[viewer] : 0}
            box={handBox}
          />
        )}
        {curtain && <div class="curtain">{curtain}</div>}
      </section>
      {props.children}
    </main>
  );
}

/** An element's size, kept up to date. */
function useBox() {
  const element = useRef<HTMLElement>(null);
  const [box, setBox] = useState<Box>();
  useLayoutEffect(() => {
    const watched = element.current as HTMLElement;
    function measure(): void {
      const { width, height } = watched.getBoundingClientRect();
      setBox((old) => (old?.width === width && old.height === height ? old : { width, height }));
    }
    measure(); // So that the first frame has its cards.
    const watcher = new ResizeObserver(measure);
    watcher.observe(watched);
    return () => watcher.disconnect();
  }, []);
  return [element, box] as const;
}
