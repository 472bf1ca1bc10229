// Writes src/api/wire.ts and backend.ts from the server's schema, read on standard input:
//   python -m scopa.web.schema | npm run types
// With --check it writes nothing, and fails if either file is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { backendSource } from "./backend.mjs";

const BANNER = "// Generated from the server's schema by build/types.mjs. Do not edit.";

let input = "";
for await (const chunk of process.stdin.setEncoding("utf8")) input += chunk;

// A titled field would become a type of its own.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const text = input.replaceAll("#/components/schemas/", "#/definitions/");
const definitions = JSON.parse(text, untitled).components.schemas;

const types = await compile({ type: "object", definitions }, "Wire", {
  bannerComment: BANNER,
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
});
const tidy = types
  .replace(/ \*\n \* This interface was referenced.*\n.*\n/g, "")
  .replace(/\/\*\*\n \* This interface was referenced.*\n.*\n \*\/\n/g, "")
  .replace(/\/\*\*\n *\* (.*)\n *\*\//g, "/** $1 */");

const sources = {
  "wire.ts": tidy,
  "backend.ts": `${BANNER}\n\n${backendSource(JSON.parse(input).paths)}`,
};
for (const [name, source] of Object.entries(sources)) {
  const target = new URL(`../src/api/${name}`, import.meta.url);
  if (!process.argv.includes("--check")) {
    writeFileSync(target, source);
  } else if (readFileSync(target, "utf8") !== source) {
    console.error(`src/api/${name} is out of date: python -m scopa.web.schema | npm run types`);
    process.exit(1);
  }
}
