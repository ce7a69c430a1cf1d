import type { Family } from "./tool.ts";
import { builders } from "./tools/builders.ts";
import { calls } from "./tools/calls.ts";
import { core } from "./tools/core.ts";
import { diagnostics } from "./tools/diagnostics.ts";
import { game } from "./tools/game.ts";
import { history } from "./tools/history.ts";
import { nodes } from "./tools/nodes.ts";
import { pictures } from "./tools/pictures.ts";
import { project } from "./tools/project.ts";
import { query } from "./tools/query.ts";
import { resources } from "./tools/resources.ts";
import { scenes } from "./tools/scenes.ts";
import { scripts } from "./tools/scripts.ts";
import { ship } from "./tools/ship.ts";
import { space } from "./tools/space.ts";
import { structure } from "./tools/structure.ts";
import { symbols } from "./tools/symbols.ts";
import { ui } from "./tools/ui.ts";
import { world } from "./tools/world.ts";

export const families: Family[] = [
  core,
  query,
  ui,
  space,
  nodes,
  structure,
  history,
  scenes,
  scripts,
  diagnostics,
  symbols,
  resources,
  project,
  game,
  calls,
  pictures,
  world,
  builders,
  ship,
];
