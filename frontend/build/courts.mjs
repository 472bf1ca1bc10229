// The twelve court figures, cut out of svg-cards: one small file each, without frame or index.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const SOURCE = "node_modules/svg-cards/svg-cards.svg";
const CACHE = "node_modules/.cache";
const SUITS = { D: "diamond", H: "heart", S: "spade", C: "club" };
const RANKS = { J: "jack", Q: "queen", K: "king" };
const INKS = {
  "#ffffff": "#fffaf0",
  "#000000": "#2a201b",
  "#f8c20f": "#e9b339",
  "#e61408": "#c8372a",
  "#e6180a": "#c8372a",
  "#1c1585": "#25587a",
};
const NOTICE =
  "<!-- From SVG-cards by David Bellot and Huub de Beer, LGPL-2.1. " +
  "Cropped, recoloured and simplified; see /assets/notices.txt. -->";

/** Return each court card's SVG by its notation. Simplifying takes seconds, so it is cached. */
export async function courts() {
  const source = readFileSync(SOURCE, "utf8");
  const recipe = readFileSync(new URL(import.meta.url));
  const key = createHash("sha256").update(source).update(recipe).digest("hex").slice(0, 16);
  const cached = `${CACHE}/courts-${key}.json`;
  if (!existsSync(cached)) {
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(cached, JSON.stringify(await cutOut(source)));
  }
  return JSON.parse(readFileSync(cached, "utf8"));
}

async function cutOut(source) {
  const { optimize } = await import("svgo");
  const byId = new Map();
  const index = { element: { enter: (node) => void byId.set(node.attributes.id, node) } };
  const inked = source.replace(/#[0-9a-f]{6}\b/gi, (ink) => INKS[ink.toLowerCase()] ?? ink);
  optimize(inked, { plugins: [{ name: "index", fn: () => index }] });

  const figures = {};
  for (const [suit, suitName] of Object.entries(SUITS)) {
    for (const [rank, rankName] of Object.entries(RANKS)) {
      const card = byId.get(`${suitName}_${rankName}`);
      // A court is its frame, its big pips, a sash, its indices and the two halves of its figure.
      const parts = card.children.filter((node) => node.type === "element");
      const halves = parts.slice(-2);
      const half = byId.get(halves[0].attributes["xlink:href"].slice(1));
      const drawing = [
        { type: "element", name: "defs", attributes: {}, children: [half] },
        { ...card, children: [parts[4], ...halves] },
      ];
      figures[rank + suit] = NOTICE + simplify(optimize, structuredClone(drawing));
    }
  }
  return figures;
}

function simplify(optimize, drawing) {
  const frame =
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `viewBox="0 0 169 244.6" fill="${INKS["#000000"]}"/>`;
  const fill = (root) => {
    root.children[0].children = drawing;
  };
  const whole = optimize(frame, { plugins: [{ name: "fill", fn: fill }] }).data;
  const overrides = { convertPathData: { floatPrecision: 1 }, mergePaths: { floatPrecision: 1 } };
  const plugins = ["convertStyleToAttrs", { name: "preset-default", params: { overrides } }];
  return optimize(whole, { multipass: true, plugins }).data;
}
