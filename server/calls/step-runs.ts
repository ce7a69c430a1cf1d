export interface Step {
  tool: string;
  arguments: Record<string, unknown>;
}

interface Run {
  tool: string;
  /** The arguments' names, and then each step's values. */
  arguments: [string[], ...unknown[][]];
}

/**
 * Makes one table of neighbouring steps with the same tool and argument names, since Godot takes
 * longer to parse a step than to run it. The addon's step_runner.gd reads them.
 */
export function toRuns(steps: Step[]): Run[] {
  const runs: Run[] = [];
  for (const { tool, arguments: args } of steps) {
    const names = Object.keys(args);
    const last = runs.at(-1);
    const isAlike = last?.tool === tool && last.arguments[0].join() === names.join();
    if (isAlike) last.arguments.push(Object.values(args));
    else runs.push({ tool, arguments: [names, Object.values(args)] });
  }
  return runs;
}
