export interface Limit {
  value: number;
  description: string;
}

export const limit = (value: number, description: string): Limit => ({ value, description });

export const limits = {
  scanned_children: limit(2000, "Children that one editor request looks at."),
  returned_nodes: limit(256, "Nodes in one reply."),
  queued_requests: limit(64, "Requests that wait in the editor, over all clients."),
  batch_steps: limit(1024, "Steps in one batch."),
  backed_up_nodes: limit(1000, "Nodes that one call copies, to put back those that a @tool setter frees."),
  reply_bytes: limit(40_000, "Bytes of one result envelope."),
  page_bytes: limit(32_000, "Bytes of the items in one page, which leaves room for the envelope."),
  request_bytes: limit(2_000_000, "Bytes of one call's arguments."),
  message_bytes: limit(10_000_000, "Bytes of one MCP message, in which text may be escaped."),
  frame_bytes: limit(4_000_000, "Bytes of one WebSocket message, pictures included."),
  value_depth: limit(32, "Levels of lists and objects inside one another."),
  name_length: limit(4096, "Characters of a name or a path."),
  open_cursors: limit(2048, "Cursors that the editor remembers; older ones go stale."),
  request_timeout_ms: limit(5000, "Default time for a call, unless its tool declares a longer one."),
  call_ms: limit(55_000, "Time for a whole call, with its waits for an editor and for the person."),
  busy_wait_ms: limit(1000, "Time that a write waits for a dialog, an import or a drag to end."),
  handshake_ms: limit(2000, "Time for a new socket to authenticate."),
  pending_sockets: limit(16, "Unauthenticated sockets at once; the oldest makes way."),
  heartbeat_ms: limit(1000, "Time between heartbeats."),
  busy_after_ms: limit(2500, "Silence after which the editor counts as busy."),
  dead_after_ms: limit(120_000, "Silence after which the editor counts as dead and is dropped."),
};
