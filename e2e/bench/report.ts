export const figure = (value: number) =>
  value.toLocaleString(
    "en",
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 2 },
  );

export const ms = (value: number) => `${figure(value)} ms`;

export const verdict = (target: string, isMet: boolean) => `${target}: ${isMet ? "met" : "**missed**"}`;

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Starts a Markdown table. docs/performance.md shows it without the targets. */
export function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

export const printComparisonHead = () => printHead("Work", "worldkit-mcp", "Peer", "Ratio", "Target");

export function printSpeedup(work: string, ours: number, peer: number, target?: number): void {
  const goal = target ? verdict(`${target}×`, peer / ours >= target) : "";
  const ratio = ours <= peer ? `${figure(peer / ours)}× faster` : `${figure(ours / peer)}× slower`;
  printRow(work, ms(ours), ms(peer), ratio, goal);
}
