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
const TileSetBuilder := preload("tile_set_builder.gd")


func _init(_services: _Services) -> void:
	pass


func godot_build_tile_set(args: _BuildTileSet._Args, request: _Request) -> _BuildTileSet._Result:
	return TileSetBuilder.new(request).answer(args)


func godot_build_mesh_library(
	args: _BuildMeshLibrary._Args, request: _Request
) -> _BuildMeshLibrary._Result:
	return MeshLibraryBuilder.new(request).answer(args)


func godot_build_sprite_frames(
	args: _BuildSpriteFrames._Args, request: _Request
) -> _BuildSpriteFrames._Result:
	return SpriteFramesBuilder.new(request).answer(args)


func godot_build_state_machine(
	args: _BuildStateMachine._Args, request: _Request
) -> _BuildStateMachine._Result:
	return StateMachineBuilder.new(request).answer(args)


func godot_fit_collision_shape(
	args: _FitCollisionShape._Args, request: _Request
) -> _FitCollisionShape._Result:
	return ShapeFitter.new(request).answer(args)


func godot_bake_navigation(
	args: _BakeNavigation._Args, request: _Request
) -> _BakeNavigation._Result:
	return await NavigationBaker.new(request).answer(args)
