import { startLesson } from "../api/tables";
import { Entry } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";

/** The line that starts the lesson, in the player's own game. */
export function LessonEntry() {
  const { run, problem } = useAction();
  return (
    <>
      <Entry icon="learn" title={say("web.learn")} about={say("web.learn.line")} onClick={() => run(startLesson)} />
      <Problem message={problem} />
    </>
  );
}
