import { useState } from "preact/hooks";
import type { FoundRules, Menu } from "../../api/wire";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { say } from "../../words/voice";
import { type RulesChoice, rulesPath } from "../choice";
import { KeepRules } from "../KeepRules";
import { optionSentence, RulesText, rulesName } from "../RulesText";
import { type Answers, finderPath, previous, type Stage } from "./trail";

interface Props {
  menu: Menu;
  found: FoundRules;
  stage: Stage;
  answers: Answers;
  telling: number;
}

/** The nearest game and the family's changes: to play, keep, print or send. */
export function Found({ menu, found, stage, answers, telling }: Props) {
  const [choice, setChoice] = useState<RulesChoice>(found.rules);
  const rules = { ...found.rules, name: choice.name?.trim() || null };
  const changes = Object.entries(rules.changes);
  const footer = (
    <Button kind="primary" icon="play" href={`#/${rulesPath(rules, "new/found")}`}>
      {say("finder.play")}
    </Button>
  );
  return (
    <Page title={say("finder.title")} back={previous(stage, answers, telling)} footer={footer}>
      <section class="panel found">
        <h2>{say("finder.found", { game: say(`preset.${rules.base}`) })}</h2>
        <p>{say(`preset.${rules.base}.about`)}</p>
        {changes.length > 0 && (
          <div class="advice">
            <strong>{say("finder.changes")}</strong>
            <ul>
              {changes.map(([name, value]) => (
                <li key={name}>{optionSentence(name, value)}</li>
              ))}
            </ul>
          </div>
        )}
        <div class="actions">
          {found.details.length > 0 && (
            <Button icon="pencil" href={`#/${finderPath("details", answers, telling)}`}>
              {say("finder.details", { count: found.details.length })}
            </Button>
          )}
          <Button href="#/find">{say("finder.again")}</Button>
        </div>
      </section>
      <section class="panel">
        <h2>{say("finder.keep")}</h2>
        <KeepRules menu={menu} value={choice} onChange={setChoice}>
          <Button icon="sheet" onClick={() => print()}>
            {say("finder.print")}
          </Button>
        </KeepRules>
      </section>
      <section class="panel printed">
        <h2>{rulesName(rules)}</h2>
        <RulesText rules={rules} />
      </section>
    </Page>
  );
}
