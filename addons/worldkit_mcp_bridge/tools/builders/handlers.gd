@tool
extends RefCounted
## Resources that take many steps by hand, each built in one call and put on its node.

const MeshLibraryBuilder := preload("mesh_library_builder.gd")
const NavigationBaker := preload("navigation_baker.gd")
const _Request := preload("../request.gd")
const ShapeFitter := preload("shape_fitter.gd")
const SpriteFramesBuilder := preload("sprite_frames_builder.gd")
const StateMachineBuilder := preload("state_machine_builder.gd")
const Targets := preload("../targets.gd")
const TileSetBuilder := preload("tile_set_builder.gd")


static func godot_build_tile_set(request: _Request) -> void:
	var layer := Targets.editable(request, ["TileMapLayer"]) as TileMapLayer
	if layer != null:
		TileSetBuilder.new(request).answer(layer)


static func godot_build_mesh_library(request: _Request) -> void:
	var map := Targets.editable(request, ["GridMap"]) as GridMap
	if map != null:
		MeshLibraryBuilder.answer(map, request)


static func godot_build_sprite_frames(request: _Request) -> void:
	var sprite := Targets.editable(request, ["AnimatedSprite2D", "AnimatedSprite3D"])
	if sprite != null:
		SpriteFramesBuilder.answer(sprite, request)


static func godot_build_state_machine(request: _Request) -> void:
	var tree := Targets.editable(request, ["AnimationTree"]) as AnimationTree
	var player := Targets.of_class(request, ["AnimationPlayer"], "player_path") as AnimationPlayer
	if not request.failed:
		StateMachineBuilder.answer(tree, player, request)


static func godot_fit_collision_shape(request: _Request) -> void:
	var collider := Targets.editable(request, ["CollisionShape2D", "CollisionShape3D"])
	var source := request.node("source_path")
	if not request.failed:
		ShapeFitter.answer(collider, source, request)


static func godot_bake_navigation(request: _Request) -> void:
	var region := Targets.editable(request, ["NavigationRegion2D", "NavigationRegion3D"])
	var source := request.node("source_path") if request.args.has("source_path") else region
	if not request.failed:
		await NavigationBaker.new(region, request).answer(source)
