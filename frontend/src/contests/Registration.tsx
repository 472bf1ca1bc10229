import { backend } from "../api";
import type { EntryList } from "../api/wire";
import { Button, FileButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { type Message, say } from "../words/voice";
import { fill, form } from "./form";

/** The list of entrants. A file and the draw of partners both write into it, for all to see. */
export function Registration({ read, problem }: { read?: EntryList; problem?: Message }) {
  const { list, team_size } = form.value;
  const action = useAction();
  const rewrite = (asked: () => Promise<EntryList>) =>
    action.run(async () => fill({ list: (await asked()).text }));
  return (
    <section class="panel registration">
      <Choice
        label={say("contests.team_size")}
        value={team_size}
        options={[1, 2, 3].map((size) => [size, say(`contests.team_size.${size}`)])}
        onChange={(team_size) => fill({ team_size })}
      />
      <label class="field">
        <strong>{say("contests.list")}</strong>
        <textarea
          rows={12}
          spellcheck={false}
          value={list}
          onInput={(event) => fill({ list: event.currentTarget.value })}
        />
        <small>{say(team_size > 1 ? "contests.list.teams" : "contests.list.alone")}</small>
      </label>
      <FileButton
        onFile={(body) =>
          rewrite(() => backend.readContestFile({ team_size, body, name: body.name }))
        }
      >
        {say("contests.list.file")}
      </FileButton>
      <Problem message={action.problem ?? problem} />
      {read && !problem && read.names.length > 0 && (
        <>
          {read.alone.length > 0 && (
            <div class="advice contest-column">
              <p>{say("contests.alone", { count: read.alone.length, names: read.alone })}</p>
              {read.alone.length >= team_size && (
                <Button
                  icon="people"
                  onClick={() =>
                    rewrite(() =>
                      backend.readContestList({
                        body: { text: list, team_size, draw_teams: true },
                      }),
                    )
                  }
                >
                  {say("contests.alone.draw")}
                </Button>
              )}
            </div>
          )}
          {read.namesakes.length > 0 && (
            <p class="advice">{say("contests.namesakes", { names: read.namesakes })}</p>
          )}
          <details class="fold">
            <summary>{say("contests.entrants.count", { count: read.names.length })}</summary>
            <ol>
              {read.names.map((name) => (
                <li key={name}>{name}</li>
              ))}
            </ol>
          </details>
        </>
      )}
    </section>
  );
}
