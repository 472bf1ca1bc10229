// Words the schema's operations as the page's `Backend` interface, and as a table of routes.

const HEAD = `import type { Watch } from "./line";
import type * as wire from "./wire";

/** A file to save. */
export interface Download {
  filename: string;
  text: string;
}`;

const PLAIN = { string: "string", integer: "number", number: "number", boolean: "boolean" };

function typeOf(schema) {
  if (schema.$ref) return `wire.${schema.$ref.split("/").pop()}`;
  if (schema.anyOf) return `(${schema.anyOf.map(typeOf).join(" | ")})`;
  if (schema.enum) return `(${schema.enum.map((value) => JSON.stringify(value)).join(" | ")})`;
  if (schema.format === "binary") return "Blob";
  if (schema.type === "null") return "null";
  if (schema.type === "array") return `${typeOf(schema.items)}[]`;
  if (schema.type === "object") return `Record<string, ${typeOf(schema.additionalProperties)}>`;
  return PLAIN[schema.type] ?? "unknown";
}

const schemaOf = (message) => Object.values(message?.content ?? {})[0]?.schema;

function describe(path, method, { summary, parameters = [], requestBody, security, responses }) {
  const optional = (required) => (required ? "" : "?");
  const fields = parameters
    .filter((parameter) => parameter.in !== "header")
    .map(({ name, required, schema }) => `${name}${optional(required)}: ${typeOf(schema)}`);
  if (requestBody) {
    fields.push(`body${optional(requestBody.required)}: ${typeOf(schemaOf(requestBody))}`);
  }
  if (security) fields.push("token: string | null");
  const reply = schemaOf(responses[200]);
  // A reply that the schema does not describe is a file.
  const file = reply && typeOf(reply) === "unknown";
  const result = file ? "Download" : reply ? typeOf(reply) : "void";
  const name = summary.replaceAll(" ", "").replace(/^./, (first) => first.toLowerCase());
  const needed = optional(fields.some((field) => /^\w+:/.test(field)));
  const takes = fields.length ? `args${needed}: { ${fields.join("; ")} }` : "";
  const route = `method: "${method.toUpperCase()}", path: "${path}"${file ? ", file: true" : ""}`;
  return {
    signature: `  ${name}(${takes}): Promise<${result}>;`,
    route: `  ${name}: { ${route} },`,
  };
}

export function backendSource(paths) {
  const operations = Object.entries(paths)
    .filter(([path]) => path.startsWith("/api/"))
    .flatMap(([path, all]) => Object.entries(all).map((one) => describe(path, ...one)))
    .sort((a, b) => (a.route < b.route ? -1 : 1));
  return `${HEAD}

/** One method for each operation. A refusal rejects with a \`Failure\`. */
export interface Calls {
${operations.map(({ signature }) => signature).join("\n")}
}

/** All that the page asks of the application, wherever that runs. */
export interface Backend extends Calls {
  watch: Watch;
}

export interface Route {
  method: string;
  path: string;
  file?: boolean;
}

export const ROUTES: Record<keyof Calls, Route> = {
${operations.map(({ route }) => route).join("\n")}
};
`;
}
