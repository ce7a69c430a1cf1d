# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The limits that both sides keep.

## Children that one editor request looks at.
const SCANNED_CHILDREN := 2000
## Nodes in one reply.
const RETURNED_NODES := 256
## Further nodes or files that one call reads.
const MORE_PATHS := 32
## Numbers of packed data that a read shows without being asked for them.
const PACKED_NUMBERS := 128
## Requests that wait in the editor, over all clients.
const QUEUED_REQUESTS := 64
## Steps in one batch.
const BATCH_STEPS := 1024
## Nodes that one call reads, to put back the values that a @tool setter changes.
const WATCHED_NODES := 5000
## Nodes that one call copies, to put back those that a @tool setter frees.
const BACKED_UP_NODES := 1000
## Bytes of one result envelope.
const REPLY_BYTES := 40000
## Bytes of those that are left free, for what a client wraps the envelope in.
const WRAPPER_BYTES := 128
## Bytes of the items in one page, which leaves room for the envelope.
const PAGE_BYTES := 32000
## Bytes of one call's arguments.
const REQUEST_BYTES := 2000000
## Bytes of one MCP message, in which text may be escaped.
const MESSAGE_BYTES := 10000000
## Bytes of one WebSocket message, pictures included.
const FRAME_BYTES := 4000000
## Levels of lists and objects inside one another.
const VALUE_DEPTH := 32
## Characters of a name or a path.
const NAME_LENGTH := 4096
## Changed paths that a server reports; with more, the editor looks at all.
const REPORTED_CHANGES := 500
## Cursors that the editor remembers; older ones go stale.
const OPEN_CURSORS := 2048
## Default time for a call, unless its tool declares a longer one.
const REQUEST_TIMEOUT_MS := 5000
## Time for a whole call, with its waits for an editor and for the user.
const CALL_MS := 55000
## Time that a write waits for a dialog, an import or a drag to end.
const BUSY_WAIT_MS := 1000
## Time for a new socket to authenticate.
const HANDSHAKE_MS := 2000
## Unauthenticated sockets at once; the oldest makes way.
const PENDING_SOCKETS := 16
## Time between heartbeats.
const HEARTBEAT_MS := 1000
## Silence after which the editor counts as busy.
const BUSY_AFTER_MS := 2500
## Silence after which the editor counts as dead and is dropped.
const DEAD_AFTER_MS := 120000
## Vertices that a primitive mesh's subdivisions make.
const MESH_VERTICES := 5000000
## Faces of one CSG shape.
const CSG_FACES := 250000
## Sides around one CSG shape, which cost more than their faces.
const CSG_SIDES := 4096
## Heights of a HeightMapShape3D.
const HEIGHT_POINTS := 5000000
## Instances of a MultiMesh.
const MULTIMESH_SIZE := 10000000
## Particles of one emitter; twice as many on the GPU.
const PARTICLES := 2000000
## CPU particles times the frames that are simulated at once.
const PARTICLE_STEPS := 100000000
## Pixels of a viewport, a window, a generated texture or an SVG.
const IMAGE_PIXELS := 67108864
## Width or height of a viewport, a window or a noise texture.
const IMAGE_SIDE := 16384
## Pixels of a noise texture times its octaves.
const NOISE_SAMPLES := 350000000
## Samples of an audio buffer.
const BUFFER_SAMPLES := 30000000
## Size of a font or of its outline.
const FONT_PIXELS := 2048
## Distance of a Curve3D's point from its origin; 100 times that in 2D.
const CURVE_LENGTH := 100000
## Items of a list or a menu, points of a curve, voices of a player.
const LIST_ITEMS := 10000
## Buses, effects, layers, tabs, bone settings, threads and the like.
const RESOURCE_PARTS := 1024
## Columns of a grid, ticks, slices, simulated frames and the like.
const REPEATS := 100000
## Iterations of a solver, and octaves of noise.
const SOLVER_ROUNDS := 1000
## Times its default that a setting for a buffer or a loop may be.
const SETTING_FACTOR := 256
## Nodes that one call or batch copies.
const COPIED_NODES := 100000
## Cells of the ground that a 3D navigation bake covers.
const NAVIGATION_CELLS := 30000000
## Levels of brackets, chained operators and branches in a script or shader.
const CODE_DEPTH := 1024
## Inputs in one list for an input action.
const ACTION_INPUTS := 256
## Visible controls, with the nodes above them, that one call looks at.
const UI_NODES := 10000
## Sizes times locales that one call lays out.
const UI_LAYOUTS := 64
## Shapes and cells that one query of space tests.
const QUERIED_SHAPES := 20000
## References in one list of a move's or a delete's reply.
const LISTED_REFERENCES := 32
## Version of the format of the record of actions.
const HISTORY_VERSION := 1
## Entries of the record; the oldest make way.
const HISTORY_ENTRIES := 20000
## Days for which the record keeps an action.
const HISTORY_DAYS := 30
## Bytes of the record, with the file contents that it keeps.
const HISTORY_BYTES := 200000000
## Bytes of one file, or of one action's values, that are kept.
const HISTORY_ITEM_BYTES := 16000000
## Deleted and copied nodes of one action that are kept.
const HISTORY_NODES := 10000
## Actions that one diff covers.
const HISTORY_DIFFED := 1000
## Changes kept for each open scene; a token from before them is stale.
const LOGGED_CHANGES := 4096
## Files that godot_write_file copies at once.
const COPIED_FILES := 2000
## Bytes that godot_write_file copies at once.
const COPIED_BYTES := 500000000
## Characters of a script or shader that is written, checked or run.
const SOURCE_LENGTH := 1000000
## Entries that a log keeps; older ones are dropped.
const LOG_ENTRIES := 4000
## Characters of one log entry; the rest is cut.
const LOG_LINE_LENGTH := 2000
## Matches of one search for a text, over all its pages.
const SEARCH_MATCHES := 10000
## Bytes of a file that is read as text.
const TEXT_FILE_BYTES := 16000000
## Bytes of a data file or a binary resource that is searched for paths.
const SEARCHED_BYTES := 16000000
## Files of a hidden or ignored folder that is searched for paths.
const SEARCHED_UNLISTED_FILES := 1000
## The version of the playtest files that are written, and the newest read.
const PLAYTEST_VERSION := 1
## Steps in one playtest.
const PLAYTEST_STEPS := 64
## Physics frames in one step.
const STEP_FRAMES := 216000
## Frames that a step waits for its condition, unless it says otherwise.
const UNTIL_FRAMES := 600
## Inputs in one step.
const STEP_INPUTS := 1024
## Watches, expectations or changes in one step.
const STEP_WATCHES := 32
## Frames on one contact sheet.
const SHEET_FRAMES := 16
## Pictures in one reply.
const PICTURES := 4
## Bytes of one picture.
const PICTURE_BYTES := 700000
## Breakpoints that godot_debug keeps.
const BREAKPOINTS := 64
## Files and folders in a user:// that is copied for a run.
const USER_DATA_FILES := 20000
## Bytes in a user:// that is copied for a run.
const USER_DATA_BYTES := 500000000
## The version of the snapshot files that are written and read.
const SNAPSHOT_VERSION := 1
## Bytes of the snapshots that one playtest stores.
const SNAPSHOT_BYTES := 3000000
## Frames that a scripted playtest may await something other than `game`.
const FOREIGN_WAIT_FRAMES := 3600
## Time in one call of a script after which the game counts as stuck.
const GAME_STALL_MS := 5000
## Time that godot_explore searches, unless it is told otherwise.
const EXPLORE_SECONDS := 30
## States that one search remembers.
const EXPLORE_STATES := 50000
## Findings of one search.
const EXPLORE_FINDINGS := 24
## Frames after play in which nodes may still be freed, before they count as growth.
const REST_FRAMES := 600
## Rests, after each of which there must be more nodes, for that to be growth.
const GROWTH_ROUNDS := 4
## Nodes that those rests must add in all.
const GROWTH_NODES := 9
## Frames that a player falls on below the world, before that is a finding.
const FALL_FRAMES := 300
## Time for one test of godot_run_tests, unless `timeout` says otherwise.
const TEST_SECONDS := 120
## Time in one call of a GUT or gdUnit4 test's script, without `timeout`.
const TEST_STALL_SECONDS := 20
## Arguments of one godot_call_method.
const CALL_ARGUMENTS := 32
## Frames, atlases or library items in one picture of an asset.
const PICTURE_PANELS := 100
## Nodes that one picture names.
const PICTURE_NAMES := 60
## Shapes and cells that the overlays of one picture draw.
const PICTURE_SHAPES := 20000
## Cells that one call paints.
const PAINTED_CELLS := 250000
## Cells that one call paints with terrains, which Godot matches one by one.
const TERRAIN_CELLS := 10000
## Cells of the map that one read returns.
const READ_CELLS := 4096
## Tracks of one animation.
const ANIMATION_TRACKS := 1024
## Keys that one call writes.
const ANIMATION_KEYS := 20000
## Instances that one call scatters as nodes.
const SCATTERED_INSTANCES := 5000
## Nodes in all the instances that one call scatters.
const SCATTERED_NODES := 50000
## Instances that one call packs into a MultiMesh.
const MULTIMESH_INSTANCES := 50000
## Tiles or frames that one image is cut into.
const ATLAS_TILES := 4096
## Tiles that the rules of one TileSet name, over all of them.
const RULED_TILES := 32768
## Animations that one call cuts from a sheet.
const SHEET_ANIMATIONS := 256
## Items of a MeshLibrary that one call builds.
const LIBRARY_ITEMS := 1024
## States of a state machine that one call builds.
const MACHINE_STATES := 256
## Transitions of a state machine that one call builds.
const MACHINE_TRANSITIONS := 1024
## Time for an export or a build of C#, over all calls that wait for it.
const PROGRAM_SECONDS := 3600
## Time for an exported game to start and to end, beyond `seconds`.
const EXPORT_START_SECONDS := 30

const ALL := {
	"scanned_children": SCANNED_CHILDREN,
	"returned_nodes": RETURNED_NODES,
	"more_paths": MORE_PATHS,
	"packed_numbers": PACKED_NUMBERS,
	"queued_requests": QUEUED_REQUESTS,
	"batch_steps": BATCH_STEPS,
	"watched_nodes": WATCHED_NODES,
	"backed_up_nodes": BACKED_UP_NODES,
	"reply_bytes": REPLY_BYTES,
	"wrapper_bytes": WRAPPER_BYTES,
	"page_bytes": PAGE_BYTES,
	"request_bytes": REQUEST_BYTES,
	"message_bytes": MESSAGE_BYTES,
	"frame_bytes": FRAME_BYTES,
	"value_depth": VALUE_DEPTH,
	"name_length": NAME_LENGTH,
	"reported_changes": REPORTED_CHANGES,
	"open_cursors": OPEN_CURSORS,
	"request_timeout_ms": REQUEST_TIMEOUT_MS,
	"call_ms": CALL_MS,
	"busy_wait_ms": BUSY_WAIT_MS,
	"handshake_ms": HANDSHAKE_MS,
	"pending_sockets": PENDING_SOCKETS,
	"heartbeat_ms": HEARTBEAT_MS,
	"busy_after_ms": BUSY_AFTER_MS,
	"dead_after_ms": DEAD_AFTER_MS,
	"mesh_vertices": MESH_VERTICES,
	"csg_faces": CSG_FACES,
	"csg_sides": CSG_SIDES,
	"height_points": HEIGHT_POINTS,
	"multimesh_size": MULTIMESH_SIZE,
	"particles": PARTICLES,
	"particle_steps": PARTICLE_STEPS,
	"image_pixels": IMAGE_PIXELS,
	"image_side": IMAGE_SIDE,
	"noise_samples": NOISE_SAMPLES,
	"buffer_samples": BUFFER_SAMPLES,
	"font_pixels": FONT_PIXELS,
	"curve_length": CURVE_LENGTH,
	"list_items": LIST_ITEMS,
	"resource_parts": RESOURCE_PARTS,
	"repeats": REPEATS,
	"solver_rounds": SOLVER_ROUNDS,
	"setting_factor": SETTING_FACTOR,
	"copied_nodes": COPIED_NODES,
	"navigation_cells": NAVIGATION_CELLS,
	"code_depth": CODE_DEPTH,
	"action_inputs": ACTION_INPUTS,
	"ui_nodes": UI_NODES,
	"ui_layouts": UI_LAYOUTS,
	"queried_shapes": QUERIED_SHAPES,
	"listed_references": LISTED_REFERENCES,
	"history_version": HISTORY_VERSION,
	"history_entries": HISTORY_ENTRIES,
	"history_days": HISTORY_DAYS,
	"history_bytes": HISTORY_BYTES,
	"history_item_bytes": HISTORY_ITEM_BYTES,
	"history_nodes": HISTORY_NODES,
	"history_diffed": HISTORY_DIFFED,
	"logged_changes": LOGGED_CHANGES,
	"copied_files": COPIED_FILES,
	"copied_bytes": COPIED_BYTES,
	"source_length": SOURCE_LENGTH,
	"log_entries": LOG_ENTRIES,
	"log_line_length": LOG_LINE_LENGTH,
	"search_matches": SEARCH_MATCHES,
	"text_file_bytes": TEXT_FILE_BYTES,
	"searched_bytes": SEARCHED_BYTES,
	"searched_unlisted_files": SEARCHED_UNLISTED_FILES,
	"playtest_version": PLAYTEST_VERSION,
	"playtest_steps": PLAYTEST_STEPS,
	"step_frames": STEP_FRAMES,
	"until_frames": UNTIL_FRAMES,
	"step_inputs": STEP_INPUTS,
	"step_watches": STEP_WATCHES,
	"sheet_frames": SHEET_FRAMES,
	"pictures": PICTURES,
	"picture_bytes": PICTURE_BYTES,
	"breakpoints": BREAKPOINTS,
	"user_data_files": USER_DATA_FILES,
	"user_data_bytes": USER_DATA_BYTES,
	"snapshot_version": SNAPSHOT_VERSION,
	"snapshot_bytes": SNAPSHOT_BYTES,
	"foreign_wait_frames": FOREIGN_WAIT_FRAMES,
	"game_stall_ms": GAME_STALL_MS,
	"explore_seconds": EXPLORE_SECONDS,
	"explore_states": EXPLORE_STATES,
	"explore_findings": EXPLORE_FINDINGS,
	"rest_frames": REST_FRAMES,
	"growth_rounds": GROWTH_ROUNDS,
	"growth_nodes": GROWTH_NODES,
	"fall_frames": FALL_FRAMES,
	"test_seconds": TEST_SECONDS,
	"test_stall_seconds": TEST_STALL_SECONDS,
	"call_arguments": CALL_ARGUMENTS,
	"picture_panels": PICTURE_PANELS,
	"picture_names": PICTURE_NAMES,
	"picture_shapes": PICTURE_SHAPES,
	"painted_cells": PAINTED_CELLS,
	"terrain_cells": TERRAIN_CELLS,
	"read_cells": READ_CELLS,
	"animation_tracks": ANIMATION_TRACKS,
	"animation_keys": ANIMATION_KEYS,
	"scattered_instances": SCATTERED_INSTANCES,
	"scattered_nodes": SCATTERED_NODES,
	"multimesh_instances": MULTIMESH_INSTANCES,
	"atlas_tiles": ATLAS_TILES,
	"ruled_tiles": RULED_TILES,
	"sheet_animations": SHEET_ANIMATIONS,
	"library_items": LIBRARY_ITEMS,
	"machine_states": MACHINE_STATES,
	"machine_transitions": MACHINE_TRANSITIONS,
	"program_seconds": PROGRAM_SECONDS,
	"export_start_seconds": EXPORT_START_SECONDS,
}
