@tool
extends RefCounted
## Tools that build, in one call, a resource that takes many steps by hand, and put it on a node.

const _BakeNavigation := preload("../../generated/tools/bake_navigation.gd")
const _BuildMeshLibrary := preload("../../generated/tools/build_mesh_library.gd")
const _BuildSpriteFrames := preload("../../generated/tools/build_sprite_frames.gd")
const _BuildStateMachine := preload("../../generated/tools/build_state_machine.gd")
const _BuildTileSet := preload("../../generated/tools/build_tile_set.gd")
const _FitCollisionShape := preload("../../generated/tools/fit_collision_shape.gd")
const MeshLibraryBuilder := preload("mesh_library_builder.gd")
const NavigationBaker := preload("navigation_baker.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const ShapeFitter := preload("shape_fitter.gd")
const SpriteFramesBuilder := preload("sprite_frames_builder.gd")
const StateMachineBuilder := preload("state_machine_builder.gd")
const Targets := preload("../targets.gd")
const TileSetBuilder := preload("tile_set_builder.gd")


func _init(_services: _Services) -> void:
	pass


func godot_build_tile_set(args: _BuildTileSet._Args, request: _Request) -> _BuildTileSet._Result:
	var layer := Targets.editable(request, args.node_path, ["TileMapLayer"]) as TileMapLayer
	return null if layer == null else TileSetBuilder.new(args, request).answer(layer)


func godot_build_mesh_library(
	args: _BuildMeshLibrary._Args, request: _Request
) -> _BuildMeshLibrary._Result:
	var map := Targets.editable(request, args.node_path, ["GridMap"]) as GridMap
	return null if map == null else MeshLibraryBuilder.new(args, request).answer(map)


func godot_build_sprite_frames(
	args: _BuildSpriteFrames._Args, request: _Request
) -> _BuildSpriteFrames._Result:
	var node := Targets.editable(request, args.node_path, ["AnimatedSprite2D", "AnimatedSprite3D"])
	return null if node == null else SpriteFramesBuilder.new(args, request).answer(node)


func godot_build_state_machine(
	args: _BuildStateMachine._Args, request: _Request
) -> _BuildStateMachine._Result:
	var tree := Targets.editable(request, args.node_path, ["AnimationTree"]) as AnimationTree
	var player := Targets.of_class(request, args.player_path, ["AnimationPlayer"], "player_path")
	if request.failed:
		return null
	return StateMachineBuilder.new(request).answer(tree, player as AnimationPlayer, args)


func godot_fit_collision_shape(
	args: _FitCollisionShape._Args, request: _Request
) -> _FitCollisionShape._Result:
	var node := Targets.editable(request, args.node_path, ["CollisionShape2D", "CollisionShape3D"])
	var source := request.node_at(args.source_path)
	return null if request.failed else ShapeFitter.answer(node, source, args, request)


func godot_bake_navigation(
	args: _BakeNavigation._Args, request: _Request
) -> _BakeNavigation._Result:
	var classes: Array[String] = ["NavigationRegion2D", "NavigationRegion3D"]
	var region := Targets.editable(request, args.node_path, classes)
	var source := request.node_at(args.source_path) if args.has_source_path else region
	if request.failed:
		return null
	return await NavigationBaker.new(region, request).answer(source, args)
