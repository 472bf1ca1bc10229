import { useState } from "preact/hooks";
import { backend } from "../api";
import type { KeptScore } from "../api/wire";
import { named } from "../rules/choice";
import { RulesLine } from "../rules/RulesLine";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Stepper, Text } from "../ui/fields";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { and, say } from "../words/voice";
import { withAt } from "./draft";

/** Changes a kept score's names, target or rules, and shows first what that would change. */
export function ChangeScore({ score, onClose }: { score: KeptScore; onClose: () => void }) {
  const [names, setNames] = useState(score.names);
  const [rules, setRules] = useState(score.rules);
  const { id, revision } = score;
  const game = { revision, rules: named(rules).rules, rules_name: rules.name };
  const { value: after, problem } = useLoaded(
    () => backend.changeScore({ id, body: { ...game, names: score.names, preview: true } }),
    [rules],
  );
  const saving = useAction();
  const save = () => backend.changeScore({ id, body: { ...game, names } }).then(onClose);
  const footer = (
    <>
      <Problem message={saving.problem ?? problem} />
      <Button kind="primary" icon="check" onClick={() => saving.run(save)}>
        {say("keeper.save")}
      </Button>
    </>
  );
  const changes = after ? differences(score, after) : [];
  return (
    <Dialog title={say("keeper.change")} {...{ onClose, footer }}>
      {names.map((name, seat) => (
        <Text
          key={seat}
          label={say("web.seat.name", { number: seat + 1 })}
          value={name}
          onChange={(typed) => setNames(withAt(names, seat, typed))}
        />
      ))}
      <Stepper
        label={say("option.target")}
        value={+rules.options.target}
        low={1}
        high={999}
        onChange={(target) => setRules({ ...rules, options: { ...rules.options, target } })}
      />
      <RulesLine once rules={rules} onChange={setRules} />
      <div role="status" class={changes.length ? "advice" : ""}>
        {changes.map((words) => (
          <p key={words}>{words}</p>
        ))}
      </div>
    </Dialog>
  );
}

function differences(was: KeptScore, now: KeptScore): string[] {
  const found = now.deals.flatMap((deal, at) => {
    const [before, after] = [was.deals[at], deal].map((one) =>
      one.score ? one.totals.join("–") : "×",
    );
    return before === after ? [] : say("keeper.change.deal", { number: at + 1, before, after });
  });
  if (now.winner === was.winner) return found;
  if (now.winner === null) return [...found, say("keeper.change.goes_on")];
  const side = now.sides[now.winner];
  return [...found, say("match.won", { name: and(side), count: side.length })];
}
