import { z } from "zod/v3";
import { cursor, filePath, name, nodePath, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { condition, input, playLimits, seed } from "../playtest.ts";
import { defineTool, type ProbeCall } from "../tool.ts";
import { fieldsOf, namedEnum, namedObject } from "../types.ts";

const count = z.number().int();
const texts = z.array(z.string());
const few = <T extends z.ZodTypeAny>(item: T) => z.array(item).max(playLimits.step_watches.value).optional();
const playtest = z.record(value).describe("The arguments of godot_playtest.");
const findingKind = namedEnum("finding_kind", ["error", "crash", "hang", "fall", "growth", "never"]);

export const exploreLimits = {
  explore_seconds: limit(30, "Time that godot_explore searches, unless it is told otherwise."),
  explore_states: limit(50_000, "States that one search remembers."),
  explore_findings: limit(24, "Findings of one search."),
  rest_frames: limit(
    600,
    "Frames after play in which nodes may still be freed, before they count as growth.",
  ),
  growth_rounds: limit(4, "Rests, after each of which there must be more nodes, for that to be growth."),
  growth_nodes: limit(9, "Nodes that those rests must add in all."),
  fall_frames: limit(300, "Frames that a player falls on below the world, before that is a finding."),
};

const aims = namedObject("explore_aims", {
  goal: condition.optional(),
  never: few(condition),
  state: few(
    namedObject("state_hint", { node_path: nodePath, property: name, step: z.number().min(0).optional() }),
  ).describe("Values that make a state new."),
});

/** One play from the start of the game. */
const episode = namedObject("episode", {
  inputs: z.array(input),
  frames: count,
  sample_from: count.describe("States are noted from this frame on. Negative: not at all."),
  is_soak: z.boolean().describe("Its play is followed by rests, after each of which the nodes are counted."),
  repeats: z.boolean().describe("A soak plays again before each rest."),
});

const sample = namedObject("state_sample", {
  frame: count,
  place: z.string().describe("The scene, and the squares that its players are in."),
  position: value.describe("Of the first player."),
  changes: z.record(value).describe("The values that differ from the sample before."),
  is_settled: z.boolean().describe("No player is in the middle of a jump."),
  distance: z.number().describe("From the goal. Negative if that cannot be measured."),
  buttons: z.array(input).optional().describe("The clicks that are possible, if they have changed."),
});

const incident = namedObject("incident", {
  kind: findingKind,
  key: z.string().describe("The same for the same fault."),
  message: z.string(),
  frame: count,
  path: z.string().optional(),
  line: count.optional(),
  expect: condition.optional().describe("Holds in a game without the fault."),
});

const outcome = namedObject("episode_outcome", {
  frames: count,
  has_reached: z.boolean(),
  has_logged: z.boolean().describe("Errors that do not halt the game."),
  has_ended: z.boolean().describe("The game quit, died or hung."),
  samples: z.array(sample),
  incidents: z.array(incident),
  missed_clicks: z.array(count).describe("Their frames."),
  growing: z.string().describe("What there are many more of than at the start."),
  growth: count,
  players: texts,
  unmet: z.string().describe("Why the goal did not hold where it was nearest."),
  missing: z.record(z.string()).describe("Why each thing that the aims name was not there."),
});

export const exploreCalls: ProbeCall[] = [
  {
    name: "begin_search",
    description: "Checks the aims, and tells what the game can be played with.",
    arguments: z.object({
      ...fieldsOf(aims),
      actions: texts,
      is_known: z.boolean().describe("Nothing need be told."),
    }),
    result: z.object({
      inputs: z.array(input),
      names: texts.describe("Of each input."),
      left_out: texts,
      unrepeatable: z.string().describe("A script that names something that does not repeat."),
    }),
  },
  {
    name: "play_episodes",
    description:
      "Plays episodes. Each one's outcome is sent as a note when it is over. The last words are this result.",
    arguments: z.object({
      episodes: z.array(episode),
      ignored: texts.describe("Values that make no state new."),
      known: texts.describe("The keys of incidents that need not be looked into."),
      wanted: z.string().describe('Stop at the first episode with this incident, or "goal".'),
      may_crash: z.boolean().describe("Each note must be on its way before the next play."),
      msec: count,
    }),
    result: z.object({
      played: count,
      frame: count.describe("Of the play that is under way."),
      note: outcome.optional().describe("The form of a note."),
    }),
  },
];

export const exploreTool = defineTool({
  name: "godot_explore",
  description:
    "Plays the game by itself, headless. Finds inputs that reach goal; and errors, crashes, hangs, falls, " +
    "leaks and never conditions. Each result comes as a short, confirmed playtest.",
  policy: { access: "edit", effect: "game", timeout: 55 },
  arguments: {
    scene_path: filePath.optional(),
    ...fieldsOf(aims),
    actions: few(name).describe("Actions or keys; by default the game's."),
    seconds: z.number().min(0.1).optional(),
    seed,
    cursor: cursor.describe("Search on."),
  },
  result: {
    reached: z.boolean().optional().describe("With a goal. False only says that no way was found."),
    playtest: playtest.optional(),
    nearest: z
      .object({ message: z.string(), position: value.optional(), frame: count })
      .optional()
      .describe("How near it came to the goal."),
    findings: z
      .array(
        z.object({
          kind: findingKind,
          message: z.string(),
          path: z.string().optional(),
          line: count.optional(),
          playtest: playtest.describe("Fails while the fault is there."),
        }),
      )
      .describe("All of this search so far."),
    cursor: z.string().optional(),
    seed: count,
    states: count,
    frames: count.describe("Played in all."),
    actions: texts.describe("What it played with."),
    state: texts.describe("The players and values that made states new."),
    saved: texts.describe("The files that Play saved first."),
  },
});
