@tool
extends RefCounted
## Painting cells, writing animations and scattering instances.

const AnimationWriter := preload("animation/animation_writer.gd")
const _PaintCells := preload("../../generated/tools/paint_cells.gd")
const Painter := preload("cells/painter.gd")
const _Request := preload("../request.gd")
const Scatterer := preload("scatter/scatterer.gd")
const _ScatterNodes := preload("../../generated/tools/scatter_nodes.gd")
const _Services := preload("../../editor/services.gd")
const _SetAnimation := preload("../../generated/tools/set_animation.gd")
const _SharedFiles := preload("../../editor/scenes/shared_files.gd")

var _shared_files: _SharedFiles


func _init(services: _Services) -> void:
	_shared_files = services.scenes.shared_files


func godot_paint_cells(args: _PaintCells._Args, request: _Request) -> _PaintCells._Result:
	return Painter.new(request).answer(args)


func godot_set_animation(args: _SetAnimation._Args, request: _Request) -> _SetAnimation._Result:
	return AnimationWriter.new(request).answer(args, _shared_files)


func godot_scatter_nodes(args: _ScatterNodes._Args, request: _Request) -> _ScatterNodes._Result:
	return Scatterer.new(request).answer(args)
