import { version } from "../generated/constants.ts";
import { shellPath } from "./project-paths.ts";

export interface Diagnostic {
  path: string;
  line: number;
  severity: "warning" | "error";
  kind: string;
  message: string;
}

export interface Findings {
  diagnostics: Diagnostic[];
  errors: number;
  warnings: number;
  files: number;
}

export const asLine = ({ path, line, severity, kind, message }: Diagnostic, root: string) =>
  `${shellPath(path, root)}:${Math.max(line, 1)}: ${severity}: ${message.replaceAll("\n", " ")} [${kind}]\n`;

function asText({ diagnostics, errors, warnings, files }: Findings, root: string): string {
  const lines = diagnostics.map((diagnostic) => asLine(diagnostic, root));
  console.error(`${files} file(s) checked: ${errors} error(s), ${warnings} warning(s).`);
  return lines.join("");
}

function asSarif({ diagnostics }: Findings, root: string): string {
  const rules = [...new Set(diagnostics.map(({ kind }) => kind))].map((id) => ({ id }));
  const results = diagnostics.map(({ path, line, severity, kind, message }) => {
    const uri = shellPath(path, root).split("/").map(encodeURIComponent).join("/");
    const physicalLocation = { artifactLocation: { uri }, region: { startLine: Math.max(line, 1) } };
    return { ruleId: kind, level: severity, message: { text: message }, locations: [{ physicalLocation }] };
  });
  const runs = [{ tool: { driver: { name: "worldkit-mcp", version, rules } }, results }];
  return `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs })}\n`;
}

export const formats = new Map<string, (findings: Findings, root: string) => string>([
  ["text", asText],
  ["json", (findings) => `${JSON.stringify(findings)}\n`],
  ["sarif", asSarif],
]);
