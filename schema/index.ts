import type { Family } from "./tool.ts";
import { builders } from "./tools/builders.ts";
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
import { structure } from "./tools/structure.ts";
import { symbols } from "./tools/symbols.ts";
import { world } from "./tools/world.ts";

export const families: Family[] = [
  core,
  query,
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
  pictures,
  world,
  builders,
];
