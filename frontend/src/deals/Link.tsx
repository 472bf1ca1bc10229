import { backend } from "../api";
import { go } from "../router";
import { check } from "../rules/choice";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/requests";
import { typed } from "./typed";

/** `#/d/{code}`: a link that holds a position, a deal or a set. */
export function LinkScreen({ path: [code = ""] }: { path: string[] }) {
  const { problem } = useLoaded(async () => {
    const { kind, id, position } = await backend.openLink({ body: { code } });
    if (position) {
      const { rules, ...cards } = position;
      typed.value = { cards, rules: await check({ rules }) };
    }
    const paths = { position: "position", deal: `replay/${id}/1/0`, set: `sets/${id}` };
    go(paths[kind], { replace: true });
  });
  return <Waiting problem={problem} />;
}
