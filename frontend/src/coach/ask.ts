import { Failure } from "../api/failure";

const RETRY_MS = 1000;
const PASSING = ["coach.warming_up", "coach.busy"];

/** Ask until the coach is free, for as long as the answer is `wanted`. */
export async function patiently<T>(request: () => Promise<T>, wanted = () => true): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Failure && PASSING.includes(error.said.key) && wanted())) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
