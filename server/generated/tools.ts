// Generated from schema/ by `bun run codegen`. Do not edit.

import type { Tool } from "../common/tool.ts";
import { buildersTools } from "./tools/builders.ts";
import { callsTools } from "./tools/calls.ts";
import { coreTools } from "./tools/core.ts";
import { diagnosticsTools } from "./tools/diagnostics.ts";
import { gameTools } from "./tools/game.ts";
import { historyTools } from "./tools/history.ts";
import { nodesTools } from "./tools/nodes.ts";
import { picturesTools } from "./tools/pictures.ts";
import { projectTools } from "./tools/project.ts";
import { queryTools } from "./tools/query.ts";
import { resourcesTools } from "./tools/resources.ts";
import { scenesTools } from "./tools/scenes.ts";
import { scriptsTools } from "./tools/scripts.ts";
import { shipTools } from "./tools/ship.ts";
import { spaceTools } from "./tools/space.ts";
import { structureTools } from "./tools/structure.ts";
import { symbolsTools } from "./tools/symbols.ts";
import { uiTools } from "./tools/ui.ts";
import { worldTools } from "./tools/world.ts";

export const tools: Tool[] = [
  ...coreTools,
  ...queryTools,
  ...uiTools,
  ...spaceTools,
  ...nodesTools,
  ...structureTools,
  ...historyTools,
  ...scenesTools,
  ...scriptsTools,
  ...diagnosticsTools,
  ...symbolsTools,
  ...resourcesTools,
  ...projectTools,
  ...gameTools,
  ...callsTools,
  ...picturesTools,
  ...worldTools,
  ...buildersTools,
  ...shipTools,
];
