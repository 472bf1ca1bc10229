import { initials } from "../art/initials";
import { Portrait } from "../art/Portrait";
import { say } from "../words/voice";
import { sideNames } from "./names";
import type { Person } from "./scene";

interface Props {
  people: Person[];
  you: number | null;
  score: number[];
  target?: number;
  practice?: boolean;
}

/** The match's score, in chalk. Where there is no room for names, faces stand for them. */
export function Slate({ people, you, score, target, practice }: Props) {
  const names = sideNames(people, you);
  const teams = names.length < people.length;
  return (
    <section class={`slate sides-${names.length}`} aria-label={say("web.score")}>
      <dl>
        {names.map((name, side) => (
          <div key={side} class={teams ? `team-${side}` : ""}>
            <dt>
              {names.length > 2 && (you === null || people[you].side !== side) && (
                <span class="faces">
                  {people.map(
                    (person, seat) =>
                      person.side === side && <Token key={seat} {...{ people, seat }} />,
                  )}
                </span>
              )}
              <bdi>{name}</bdi>
            </dt>
            <dd>{score[side] ?? 0}</dd>
          </div>
        ))}
      </dl>
      {target && <span class="target">{say("web.score.target", { target })}</span>}
      {practice && <span class="practice-mark">{say("take_back.practice")}</span>}
    </section>
  );
}

/** A bot's face, or a person's initials, which would be too small to read inside a portrait. */
function Token({ people, seat }: { people: Person[]; seat: number }) {
  const person = people[seat];
  if (person.bot || !person.name) return <Portrait person={person} among={people} />;
  return (
    <b class={`initials hue-${person.side}`} aria-hidden="true" translate={false}>
      {initials(people, person)}
    </b>
  );
}
