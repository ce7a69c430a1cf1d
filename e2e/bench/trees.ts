import { limits } from "../../server/generated/constants.ts";
import type { Contender } from "./contenders.ts";
import type { Pair, Plan } from "./pair.ts";
import { figure } from "./report.ts";

/** The root and its first children, `rows` nodes in all; or the whole tree. */
export type Extent = { rows: number } | "whole";

/** The replies that make up one answer, and a way to list its nodes that is kept out of the timing. */
interface Tree {
  replies: string[];
  paths(): string[];
}

interface PeerNode {
  name: string;
  children?: PeerNode[];
}

async function ourTree(ours: Contender, extent: Extent): Promise<Tree> {
  const args = extent === "whole" ? { depth: 99, limit: limits.returned_nodes } : { limit: extent.rows };
  const replies: string[] = [];
  let cursor: string | undefined;
  do {
    const reply = await ours.send(["godot_get_scene_tree", { ...args, cursor }]);
    replies.push(reply);
    cursor = extent === "whole" ? JSON.parse(reply).data.cursor : undefined;
  } while (cursor);
  const rows = (): { path: string }[] => replies.flatMap((reply) => JSON.parse(reply).data.nodes);
  return { replies, paths: () => rows().map(({ path }) => path) };
}

async function peerTree(peer: Contender, extent: Extent): Promise<Tree> {
  const args = extent === "whole" ? {} : { max_depth: 2, max_children: extent.rows - 1 };
  const reply = await peer.send(["godot_node_read", { action: "get_scene_tree", ...args }]);
  const below = ({ children = [] }: PeerNode, prefix: string): string[] =>
    children.flatMap((child) => [prefix + child.name, ...below(child, `${prefix}${child.name}/`)]);
  return { replies: [reply], paths: () => [".", ...below(JSON.parse(reply), "")] };
}

/** Times both products at one answer, and says what each returned. Throws unless they list the same nodes. */
export async function compareTrees(pair: Pair, extent: Extent, plan: Plan) {
  const trees = new Map<Contender, Tree>();
  const read = async (it: Contender) =>
    trees.set(it, await (it === pair.ours ? ourTree : peerTree)(it, extent));
  const times = await pair.mediansMs(read, plan);
  const [ours, peer] = [trees.get(pair.ours), trees.get(pair.peer)] as [Tree, Tree];
  if (!Bun.deepEquals(ours.paths(), peer.paths())) throw new Error("The two products listed other nodes.");
  return { times, returned: [describe(ours), describe(peer)] };
}

function describe({ replies, paths }: Tree): string {
  const size = `${figure(paths().length)} rows, ${figure(Buffer.byteLength(replies.join("")))} bytes`;
  return replies.length > 1 ? `${size}, in ${replies.length} calls` : size;
}
