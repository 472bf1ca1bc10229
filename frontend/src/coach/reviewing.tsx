// The server reviews a slice for each request, so stopping is just asking no more.

import { useEffect, useState } from "preact/hooks";
import { backend } from "../api";
import type { DealAddress, DealReviewInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Problem, refusal } from "../ui/requests";
import { type Message, say } from "../words/voice";
import { patiently } from "./ask";

export type Reviewing = ReturnType<typeof useReviews>;

/** Reviews these deals one after another, until it is stopped or the screen is left. */
export function useReviews(deals: DealAddress[]) {
  const [reviews, setReviews] = useState<DealReviewInfo[]>([]);
  const [part, setPart] = useState(0);
  const [running, setRunning] = useState(true);
  const [problem, setProblem] = useState<Message>();
  useEffect(() => {
    let wanted = running;
    async function work() {
      for (let at = reviews.length; wanted && at < deals.length; ) {
        const ask = () => backend.review({ body: deals[at] });
        const { done, total, review } = await patiently(ask, () => wanted);
        if (!wanted) return;
        setPart(review ? 0 : done / total);
        if (!review) continue;
        setReviews((before) => [...before, review]);
        at++;
      }
    }
    setProblem((before) => (running ? undefined : before));
    work().catch((error) => {
      if (!wanted) return;
      setProblem(refusal(error));
      setRunning(false);
    });
    return () => {
      wanted = false;
    };
  }, [running]);
  return { reviews, part, total: deals.length, running, setRunning, problem };
}

export function Progress({ reviews, part, total, running, setRunning, problem }: Reviewing) {
  if (reviews.length === total) return null;
  const words = say(running ? "review.working" : "review.stopped", {
    number: reviews.length + 1,
    total,
  });
  return (
    <div class="panel working">
      <p role="status">{words}</p>
      <Button onClick={() => setRunning(!running)}>
        {say(running ? "review.stop" : "review.go_on")}
      </Button>
      <progress aria-label={words} max={total} value={reviews.length + part} />
      <Problem message={problem} />
    </div>
  );
}
