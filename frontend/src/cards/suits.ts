/** Each suit's outline, centred on the origin in a box of 20 by 20. */
export const SUIT_PATHS: Record<string, string> = {
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5z",
  H: "M0 9.5C-2.5 5-9.5 1.5-9.5-4A4.9 4.9 0 0 1 0-5.2 4.9 4.9 0 0 1 9.5-4C9.5 1.5 2.5 5 0 9.5z",
  S: "M0-10.5C2.5-6 9-3 9 2A4.3 4.3 0 0 1 1 4Q1.3 8 4 10H-4Q-1.3 8-1 4A4.3 4.3 0 0 1-9 2C-9-3-2.5-6 0-10.5z",
  C: "M-2.6-2A4.6 4.6 0 1 1 2.6-2 4.6 4.6 0 1 1 .9 3.5Q1.2 8 4 10H-4Q-1.2 8-.9 3.5A4.6 4.6 0 1 1-2.6-2z",
};

export const SETTEBELLO = "7D";
