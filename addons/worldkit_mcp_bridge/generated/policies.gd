# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## Every tool's policy.

const _Policy := preload("policy.gd")
const Access := _Policy._Enums._Access
const Effect := _Policy._Enums._Effect
const GameRoute := _Policy._Enums._GameRoute
const TokenUse := _Policy._Enums._TokenUse

static var by_tool: Dictionary[String, _Policy] = {
	"worldkit_status": _Policy.new(["core", "status", Access.CORE, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, true, false]),
	"worldkit_scene_summary": _Policy.new(["core", "scene_summary", Access.CORE, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"worldkit_selected_nodes": _Policy.new(["core", "selected_nodes", Access.CORE, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"worldkit_select_node": _Policy.new(["core", "select_node", Access.CORE, Effect.SELECT, TokenUse.REQUIRED, GameRoute.NONE, false, false, true]),
	"godot_get_scene_tree": _Policy.new(["query", "get_scene_tree", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.PROBE, false, false, true]),
	"godot_find_nodes": _Policy.new(["query", "find_nodes", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.PROBE, false, false, true]),
	"godot_get_node": _Policy.new(["query", "get_node", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.PROBE, false, false, true]),
	"godot_get_selection": _Policy.new(["query", "get_selection", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_create_node": _Policy.new(["nodes", "create_node", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_set_property": _Policy.new(["nodes", "set_property", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.PROBE, true, false, true]),
	"godot_move_node": _Policy.new(["structure", "move_node", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_delete_node": _Policy.new(["structure", "delete_node", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_connect_signal": _Policy.new(["structure", "connect_signal", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_batch": _Policy.new(["history", "batch", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, false, false, true]),
	"godot_undo": _Policy.new(["history", "undo", Access.EDIT, Effect.SCENE_EDIT, TokenUse.OPTIONAL, GameRoute.NONE, false, false, true]),
	"godot_get_history": _Policy.new(["history", "get_history", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_revert": _Policy.new(["history", "revert", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_create_scene": _Policy.new(["scenes", "create_scene", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.OPTIONAL, GameRoute.NONE, false, false, true]),
	"godot_open_scene": _Policy.new(["scenes", "open_scene", Access.EDIT, Effect.SELECT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_save_scene": _Policy.new(["scenes", "save_scene", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, false, false, true]),
	"godot_get_changes": _Policy.new(["scenes", "get_changes", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_write_script": _Policy.new(["scripts", "write_script", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_write_file": _Policy.new(["scripts", "write_file", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_attach_script": _Policy.new(["scripts", "attach_script", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_run_script_snippet": _Policy.new(["scripts", "run_script_snippet", Access.FULL, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.EDITOR, false, false, true]),
	"godot_check": _Policy.new(["diagnostics", "check", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_get_class": _Policy.new(["diagnostics", "get_class", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_get_logs": _Policy.new(["diagnostics", "get_logs", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.EDITOR, false, false, true]),
	"godot_get_overview": _Policy.new(["symbols", "get_overview", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_search": _Policy.new(["symbols", "search", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_rename_symbol": _Policy.new(["symbols", "rename_symbol", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_list_resources": _Policy.new(["resources", "list_resources", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_read_resource": _Policy.new(["resources", "read_resource", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_write_resource": _Policy.new(["resources", "write_resource", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_import_files": _Policy.new(["resources", "import_files", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, false]),
	"godot_move_file": _Policy.new(["project", "move_file", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_delete_file": _Policy.new(["project", "delete_file", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_set_setting": _Policy.new(["project", "set_setting", Access.EDIT, Effect.PROJECT_EDIT, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_play": _Policy.new(["game", "play", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_stop": _Policy.new(["game", "stop", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, true, false]),
	"godot_step": _Policy.new(["game", "step", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, false, false]),
	"godot_playtest": _Policy.new(["game", "playtest", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_explore": _Policy.new(["game", "explore", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, false, true]),
	"godot_debug": _Policy.new(["game", "debug", Access.EDIT, Effect.GAME, TokenUse.NONE, GameRoute.NONE, false, true, false]),
	"godot_screenshot": _Policy.new(["pictures", "screenshot", Access.READ, Effect.READ, TokenUse.NONE, GameRoute.PROBE, false, false, true]),
	"godot_paint_cells": _Policy.new(["world", "paint_cells", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_set_animation": _Policy.new(["world", "set_animation", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_scatter_nodes": _Policy.new(["world", "scatter_nodes", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_build_tile_set": _Policy.new(["builders", "build_tile_set", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_build_mesh_library": _Policy.new(["builders", "build_mesh_library", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_build_sprite_frames": _Policy.new(["builders", "build_sprite_frames", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_build_state_machine": _Policy.new(["builders", "build_state_machine", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_fit_collision_shape": _Policy.new(["builders", "fit_collision_shape", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, true, false, true]),
	"godot_bake_navigation": _Policy.new(["builders", "bake_navigation", Access.EDIT, Effect.SCENE_EDIT, TokenUse.REQUIRED, GameRoute.NONE, false, false, true]),
}
