@tool
extends RefCounted
## Painting cells, writing animations and scattering instances.

const AnimationWriter := preload("animation/animation_writer.gd")
const Grids := preload("../../shared/cells/grids.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const Painter := preload("cells/painter.gd")
const _Request := preload("../request.gd")
const Scatterer := preload("scatter/scatterer.gd")
const _SetAnimation := preload("../../generated/tools/set_animation.gd")
const Targets := preload("../targets.gd")


static func godot_paint_cells(request: _Request) -> void:
	var node := Targets.editable(request, ["TileMapLayer", "GridMap"])
	if node != null:
		Painter.new(Grids.of(node), request.journal, request).answer(request.args)


static func godot_set_animation(request: _Request) -> void:
	var player := Targets.editable(request, ["AnimationPlayer"]) as AnimationPlayer
	if player != null:
		var files := request.editor.scenes.shared_files
		var writer := AnimationWriter.new(request.root, player, files, request.journal, request)
		request.end_with(writer.answer(_SetAnimation._Args.from_json(request.args)))


static func godot_scatter_nodes(request: _Request) -> void:
	var parent := Targets.editable(request, ["Node"], "parent_path")
	if parent == null:
		return
	var scene := NodeFactory.load_scene(request.text("scene_path"), request.root, request)
	if scene != null:
		Scatterer.new(scene, parent, request).answer()
