@tool
extends RefCounted
## Painting cells, writing animations and scattering instances.

const AnimationWriter := preload("animation/animation_writer.gd")
const Grids := preload("../../shared/cells/grids.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _PaintCells := preload("../../generated/tools/paint_cells.gd")
const Painter := preload("cells/painter.gd")
const _Request := preload("../request.gd")
const Scatterer := preload("scatter/scatterer.gd")
const _ScatterNodes := preload("../../generated/tools/scatter_nodes.gd")
const _Services := preload("../../editor/services.gd")
const _SetAnimation := preload("../../generated/tools/set_animation.gd")
const _SharedFiles := preload("../../editor/scenes/shared_files.gd")
const Targets := preload("../targets.gd")

var _shared_files: _SharedFiles


func _init(services: _Services) -> void:
	_shared_files = services.scenes.shared_files


func godot_paint_cells(args: _PaintCells._Args, request: _Request) -> _PaintCells._Result:
	var node := Targets.editable(request, args.node_path, ["TileMapLayer", "GridMap"])
	if node == null:
		return null
	return Painter.new(Grids.of(node), request.journal, request).answer(args)


func godot_set_animation(args: _SetAnimation._Args, request: _Request) -> _SetAnimation._Result:
	var player := Targets.editable(request, args.node_path, ["AnimationPlayer"]) as AnimationPlayer
	if player == null:
		return null
	var writer := AnimationWriter.new(request.root, player, _shared_files, request.journal, request)
	return writer.answer(args)


func godot_scatter_nodes(args: _ScatterNodes._Args, request: _Request) -> _ScatterNodes._Result:
	var parent := Targets.editable(request, args.parent_path, ["Node"], "parent_path")
	if parent == null:
		return null
	var scene := NodeFactory.load_scene(args.scene_path, request.root, request)
	return null if scene == null else Scatterer.new(scene, parent, args, request).answer()
