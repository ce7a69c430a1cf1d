import { shellPath } from "./project-paths.ts";
import { outcomeOf, type Verdict } from "./test-outcomes.ts";

/** XML 1.0 has no way to write these, not even as entities. */
const forbidden = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: unknown) => Bun.escapeHTML(String(text).replace(forbidden, "\ufffd"));

function element(name: string, attributes: object, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>${content}</${name}>\n`;
}

const firstLine = (text: string) => text.split("\n", 1)[0];

function totals(verdicts: Verdict[], errors = 0) {
  const count = (outcome: string) => verdicts.filter((verdict) => outcomeOf(verdict) === outcome).length;
  const time = verdicts.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  return { tests: verdicts.length + errors, failures: count("FAIL"), errors, skipped: count("SKIP"), time };
}

function testCase(verdict: Verdict, file: string): string {
  const { name, line, message, ms, passed, skipped } = verdict;
  const said = { message: firstLine(message) };
  const body = escaped(`${file}:${Math.max(line, 1)}: ${message}`);
  const content = passed ? "" : skipped ? element("skipped", said) : element("failure", said, body);
  return element(
    "testcase",
    { name, classname: file, file, ...(line && { line }), time: ms / 1000 },
    content,
  );
}

/** A suite for each file. `obstacles` say why not all tests ran, so that the report is no pass either. */
export function asJunit(verdicts: Verdict[], obstacles: string[], root: string): string {
  const byFile = Map.groupBy(verdicts, ({ path }) => shellPath(path, root));
  const suites = [...byFile].map(([file, own]) => {
    const cases = own.map((verdict) => testCase(verdict, file));
    return element("testsuite", { name: file, ...totals(own) }, `\n${cases.join("")}`);
  });
  const name = "worldkit-mcp test";
  for (const message of obstacles) {
    const failed = element("testcase", { name, classname: name }, element("error", { message }));
    suites.push(element("testsuite", { name, ...totals([], 1) }, failed));
  }
  const all = element("testsuites", { name, ...totals(verdicts, obstacles.length) }, `\n${suites.join("")}`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${all}`;
}
