// Writes src/api/wire.ts from the server's schema, read on standard input:
//   python -m scopa.web.schema | npm run types
// With --check it writes nothing, and fails if that file is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TARGET = new URL("../src/api/wire.ts", import.meta.url);

let input = "";
for await (const chunk of process.stdin.setEncoding("utf8")) input += chunk;

// A titled field would become a type of its own.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);
const text = input.replaceAll("#/components/schemas/", "#/definitions/");
const definitions = JSON.parse(text, untitled).components.schemas;

const types = await compile({ type: "object", definitions }, "Wire", {
  bannerComment: "// Generated from the server's schema by build/types.mjs. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
});
const tidy = types
  .replace(/ \*\n \* This interface was referenced.*\n.*\n/g, "")
  .replace(/\/\*\*\n \* This interface was referenced.*\n.*\n \*\/\n/g, "")
  .replace(/\/\*\*\n *\* (.*)\n *\*\//g, "/** $1 */");

if (!process.argv.includes("--check")) {
  writeFileSync(TARGET, tidy);
} else if (readFileSync(TARGET, "utf8") !== tidy) {
  console.error("src/api/wire.ts is out of date: python -m scopa.web.schema | npm run types");
  process.exit(1);
}
