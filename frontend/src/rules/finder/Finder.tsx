import { backend, getMenu } from "../../api";
import { route } from "../../router";
import { Waiting } from "../../ui/Page";
import { useLoaded } from "../../ui/requests";
import { Valued } from "../../words/Valued";
import { Found } from "./Found";
import { Question } from "./Question";
import { answersIn, type Stage } from "./trail";

/** `#/find?pack=40&…`: Find my family's game. The address holds the answers, so Back undoes one. */
export function FinderScreen({ path }: { path: string[] }) {
  const stage = (path[0] ?? "") as Stage;
  const answers = answersIn(route.peek().query);
  const telling = stage ? Number(path[1]) || 0 : Object.keys(answers).length;
  const { value, problem } = useLoaded(async () => ({
    menu: await getMenu(),
    found: await backend.findRules({ body: { answers } }),
  }));
  if (!value) return <Waiting problem={problem} />;
  const { menu, found } = value;
  const question = stage === "details" ? found.details[0] : stage === "" && found.question;
  return (
    <Valued values={found.rules.values}>
      {question ? (
        <Question {...{ menu, found, question, stage, answers, telling }} />
      ) : (
        <Found {...{ menu, found, stage, answers, telling }} />
      )}
    </Valued>
  );
}
