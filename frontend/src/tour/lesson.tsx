import { openLesson } from "../api/tables";
import { named } from "../rules/choice";
import { ownGame } from "../rules/own";
import { playNow } from "../rules/play";
import { Button, Entry } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";

const startLesson = async () => openLesson(named(await ownGame()).rules);

/** The line that starts the lesson, in the player's own game. */
export function LessonEntry() {
  const { run, problem } = useAction();
  return (
    <>
      <Entry
        icon="learn"
        title={say("web.learn")}
        about={say("web.learn.line")}
        onClick={() => run(startLesson)}
      />
      <Problem message={problem} />
    </>
  );
}

export function AfterLesson() {
  const { run, busy, problem } = useAction();
  return (
    <>
      <Problem message={problem} />
      <Button href="#/tour/1">{say("tour.start")}</Button>
      <Button kind="primary" autofocus disabled={busy} onClick={() => run(playNow)}>
        {say("web.lesson.play")}
      </Button>
    </>
  );
}
