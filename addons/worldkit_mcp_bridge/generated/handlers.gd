# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The dispatch table.

const CoreHandlers := preload("../tools/core/handlers.gd")
const QueryHandlers := preload("../tools/query/handlers.gd")
const NodesHandlers := preload("../tools/nodes/handlers.gd")
const StructureHandlers := preload("../tools/structure/handlers.gd")
const HistoryHandlers := preload("../tools/history/handlers.gd")
const ScenesHandlers := preload("../tools/scenes/handlers.gd")
const ScriptsHandlers := preload("../tools/scripts/handlers.gd")
const DiagnosticsHandlers := preload("../tools/diagnostics/handlers.gd")
const ResourcesHandlers := preload("../tools/resources/handlers.gd")
const ProjectHandlers := preload("../tools/project/handlers.gd")
const GameHandlers := preload("../tools/game/handlers.gd")
const WorldHandlers := preload("../tools/world/handlers.gd")
const BuildersHandlers := preload("../tools/builders/handlers.gd")


static func table() -> Dictionary[String, Callable]:
	return {
		"worldkit_status": CoreHandlers.worldkit_status,
		"worldkit_scene_summary": CoreHandlers.worldkit_scene_summary,
		"worldkit_selected_nodes": CoreHandlers.worldkit_selected_nodes,
		"worldkit_select_node": CoreHandlers.worldkit_select_node,
		"godot_get_scene_tree": QueryHandlers.godot_get_scene_tree,
		"godot_find_nodes": QueryHandlers.godot_find_nodes,
		"godot_get_node": QueryHandlers.godot_get_node,
		"godot_get_selection": QueryHandlers.godot_get_selection,
		"godot_create_node": NodesHandlers.godot_create_node,
		"godot_set_property": NodesHandlers.godot_set_property,
		"godot_move_node": StructureHandlers.godot_move_node,
		"godot_delete_node": StructureHandlers.godot_delete_node,
		"godot_connect_signal": StructureHandlers.godot_connect_signal,
		"godot_batch": HistoryHandlers.godot_batch,
		"godot_undo": HistoryHandlers.godot_undo,
		"godot_create_scene": ScenesHandlers.godot_create_scene,
		"godot_open_scene": ScenesHandlers.godot_open_scene,
		"godot_save_scene": ScenesHandlers.godot_save_scene,
		"godot_get_changes": ScenesHandlers.godot_get_changes,
		"godot_write_script": ScriptsHandlers.godot_write_script,
		"godot_attach_script": ScriptsHandlers.godot_attach_script,
		"godot_run_script_snippet": ScriptsHandlers.godot_run_script_snippet,
		"godot_check": DiagnosticsHandlers.godot_check,
		"godot_get_class": DiagnosticsHandlers.godot_get_class,
		"godot_get_logs": DiagnosticsHandlers.godot_get_logs,
		"godot_list_resources": ResourcesHandlers.godot_list_resources,
		"godot_read_resource": ResourcesHandlers.godot_read_resource,
		"godot_write_resource": ResourcesHandlers.godot_write_resource,
		"godot_import_files": ResourcesHandlers.godot_import_files,
		"godot_move_file": ProjectHandlers.godot_move_file,
		"godot_delete_file": ProjectHandlers.godot_delete_file,
		"godot_set_setting": ProjectHandlers.godot_set_setting,
		"godot_play": GameHandlers.godot_play,
		"godot_stop": GameHandlers.godot_stop,
		"godot_step": GameHandlers.godot_step,
		"godot_playtest": GameHandlers.godot_playtest,
		"godot_debug": GameHandlers.godot_debug,
		"godot_screenshot": GameHandlers.godot_screenshot,
		"godot_paint_cells": WorldHandlers.godot_paint_cells,
		"godot_set_animation": WorldHandlers.godot_set_animation,
		"godot_scatter_nodes": WorldHandlers.godot_scatter_nodes,
		"godot_build_tile_set": BuildersHandlers.godot_build_tile_set,
		"godot_build_mesh_library": BuildersHandlers.godot_build_mesh_library,
		"godot_build_sprite_frames": BuildersHandlers.godot_build_sprite_frames,
		"godot_build_state_machine": BuildersHandlers.godot_build_state_machine,
		"godot_fit_collision_shape": BuildersHandlers.godot_fit_collision_shape,
		"godot_bake_navigation": BuildersHandlers.godot_bake_navigation,
	}
