import { say } from "../words/voice";

export function decimal(number: number): string {
  return Math.abs(number).toFixed(1).replace(".", say("review.decimal_point"));
}

export function signed(number: number): string {
  const sign = Math.abs(number) < 0.05 ? "" : number > 0 ? "+" : "−";
  return sign + decimal(number);
}

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
