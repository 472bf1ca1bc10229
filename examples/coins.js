// A bot in another language: scopa arena "exec:node coins.js" novice
const readline = require("node:readline");

const worth = (card) => 1 + 2 * (card[1] === "D") + 4 * (card[0] === "7") + 10 * (card === "7D");

function merit(move, table) {
  const [card, ...taken] = move.split(/[x+]/);
  if (taken.length === 0) return -worth(card);
  const sweep = taken.length === table.length ? 12 : 0;
  return taken.reduce((sum, each) => sum + worth(each), worth(card) + sweep);
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { moves, table } = JSON.parse(line);
  const [move] = moves.sort((one, other) => merit(other, table) - merit(one, table));
  console.log(JSON.stringify({ move }));
});
