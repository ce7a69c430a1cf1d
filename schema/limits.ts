export interface Limit {
  value: number;
  description: string;
}

export const limit = (value: number, description: string): Limit => ({ value, description });

/** What one value may make the engine allocate or repeat. */
const sizes = {
  mesh_vertices: limit(5_000_000, "Vertices that a primitive mesh's subdivisions make."),
  csg_faces: limit(250_000, "Faces of one CSG shape."),
  csg_sides: limit(4096, "Sides around one CSG shape, which cost more than their faces."),
  height_points: limit(5_000_000, "Heights of a HeightMapShape3D."),
  multimesh_size: limit(10_000_000, "Instances of a MultiMesh."),
  particles: limit(2_000_000, "Particles of one emitter; twice as many on the GPU."),
  particle_steps: limit(100_000_000, "CPU particles times the frames that are simulated at once."),
  image_pixels: limit(67_108_864, "Pixels of a viewport, a window, a generated texture or an SVG."),
  image_side: limit(16_384, "Width or height of a viewport, a window or a noise texture."),
  noise_samples: limit(350_000_000, "Pixels of a noise texture times its octaves."),
  buffer_samples: limit(30_000_000, "Samples of an audio buffer."),
  font_pixels: limit(2048, "Size of a font or of its outline."),
  curve_length: limit(100_000, "Distance of a Curve3D's point from its origin; 100 times that in 2D."),
  list_items: limit(10_000, "Items of a list or a menu, points of a curve, voices of a player."),
  resource_parts: limit(1024, "Buses, effects, layers, tabs, bone settings, threads and the like."),
  repeats: limit(100_000, "Columns of a grid, ticks, slices, simulated frames and the like."),
  solver_rounds: limit(1000, "Iterations of a solver, and octaves of noise."),
  setting_factor: limit(256, "Times its default that a setting for a buffer or a loop may be."),
  copied_nodes: limit(100_000, "Nodes that one call or batch copies."),
  navigation_cells: limit(30_000_000, "Cells of the ground that a 3D navigation bake covers."),
  code_depth: limit(1024, "Levels of brackets, chained operators and branches in a script or shader."),
  action_inputs: limit(256, "Inputs in one list for an input action."),
};

export const limits = {
  scanned_children: limit(2000, "Children that one editor request looks at."),
  returned_nodes: limit(256, "Nodes in one reply."),
  more_paths: limit(32, "Further nodes or files that one call reads."),
  packed_numbers: limit(128, "Numbers of packed data that a read shows without being asked for them."),
  queued_requests: limit(64, "Requests that wait in the editor, over all clients."),
  batch_steps: limit(1024, "Steps in one batch."),
  watched_nodes: limit(
    5000,
    "Nodes that one call reads, to put back the values that a @tool setter changes.",
  ),
  backed_up_nodes: limit(1000, "Nodes that one call copies, to put back those that a @tool setter frees."),
  reply_bytes: limit(40_000, "Bytes of one result envelope."),
  wrapper_bytes: limit(128, "Bytes of those that are left free, for what a client wraps the envelope in."),
  page_bytes: limit(32_000, "Bytes of the items in one page, which leaves room for the envelope."),
  request_bytes: limit(2_000_000, "Bytes of one call's arguments."),
  message_bytes: limit(10_000_000, "Bytes of one MCP message, in which text may be escaped."),
  frame_bytes: limit(4_000_000, "Bytes of one WebSocket message, pictures included."),
  value_depth: limit(32, "Levels of lists and objects inside one another."),
  name_length: limit(4096, "Characters of a name or a path."),
  reported_changes: limit(500, "Changed paths that a server reports; with more, the editor looks at all."),
  open_cursors: limit(2048, "Cursors that the editor remembers; older ones go stale."),
  request_timeout_ms: limit(5000, "Default time for a call, unless its tool declares a longer one."),
  call_ms: limit(55_000, "Time for a whole call, with its waits for an editor and for the user."),
  busy_wait_ms: limit(1000, "Time that a write waits for a dialog, an import or a drag to end."),
  handshake_ms: limit(2000, "Time for a new socket to authenticate."),
  pending_sockets: limit(16, "Unauthenticated sockets at once; the oldest makes way."),
  heartbeat_ms: limit(1000, "Time between heartbeats."),
  busy_after_ms: limit(2500, "Silence after which the editor counts as busy."),
  dead_after_ms: limit(120_000, "Silence after which the editor counts as dead and is dropped."),
  ...sizes,
};
