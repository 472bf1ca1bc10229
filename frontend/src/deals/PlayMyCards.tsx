import { backend } from "../api";
import { ownName } from "../api/tables";
import type { MatchSet } from "../api/wire";
import { go } from "../router";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";

/** Makes a set of a match's deals, for someone else to play. */
export function PlayMyCards(match: Omit<MatchSet, "name">) {
  const { run, problem } = useAction();
  async function make() {
    go(`sets/${(await backend.makeSetOfMatch({ body: { ...match, name: ownName() } })).id}`);
  }
  return (
    <>
      <Button icon="link" onClick={() => run(make)}>
        {say("sets.title")}
      </Button>
      <Problem message={problem} />
    </>
  );
}
