import { connect } from "node:net";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";
import { Random } from "../../harness/random.ts";
import type { Workbench } from "../../harness/workbench.ts";
import { Texts } from "../mutation/texts.ts";
import { symbolsOf } from "./symbols.ts";

interface Location {
  uri: string;
  range: { start: { line: number } };
}

interface Matches {
  matches: { path: string; line: number; certain: boolean }[];
  cursor?: string;
}

export interface Agreement {
  /** Lines in which the engine's language server finds one of the members. */
  references: number;
  /** Those of them that godot_search lacks, and those that it is not certain of. */
  missing: string[];
  uncertain: string[];
}

/** Asks the editor's language server, and godot_search, for the uses of up to `most` members. */
export async function compareReferences(bench: Workbench, seed: number, most: number): Promise<Agreement> {
  const socket = connect(bench.editor.languageServerPort, "127.0.0.1");
  const server = createMessageConnection(socket, socket);
  server.listen();
  const root = pathToFileURL(bench.project.root).href;
  await server.sendRequest("initialize", { rootUri: root, rootPath: bench.project.root, capabilities: {} });
  await server.sendNotification("initialized", {});

  const result: Agreement = { references: 0, missing: [], uncertain: [] };
  const texts = new Texts(bench.project);
  const members = symbolsOf(texts, new Random(seed)).filter(({ declared }) => declared);
  for (const { symbol, name, declared } of members.slice(0, most)) {
    if (!declared) continue;
    const lines = (texts.code.get(declared.path) ?? "").slice(0, declared.offset).split("\n");
    const theirs = await server.sendRequest<Location[]>("textDocument/references", {
      textDocument: { uri: `${root}/${declared.path}` },
      position: { line: lines.length - 1, character: lines.at(-1)?.length },
      context: { includeDeclaration: true },
    });
    let page = await bench.assistant.ok<Matches>("godot_search", { symbol });
    const ours = page.matches;
    for (; page.cursor; ours.push(...page.matches))
      page = await bench.assistant.ok<Matches>("godot_search", { cursor: page.cursor });
    const placeOf = ({ uri, range }: Location) =>
      `res:/${decodeURIComponent(uri.slice(root.length))}:${range.start.line + 1}`;
    for (const place of new Set(theirs.map(placeOf))) {
      // It also reports words in comments.
      const [file = "", line] = place.slice(6).split(":");
      if (!texts.code.get(file)?.split("\n")[Number(line) - 1]?.includes(name)) continue;
      const same = ours.filter(({ path, line }) => `${path}:${line}` === place);
      result.references++;
      if (same.length === 0) result.missing.push(`${symbol} at ${place}`);
      else if (!same.some(({ certain }) => certain)) result.uncertain.push(`${symbol} at ${place}`);
    }
  }
  server.dispose();
  socket.destroy();
  return result;
}
