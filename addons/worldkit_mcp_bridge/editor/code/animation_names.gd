@tool
extends RefCounted
## The animations of players and sprites, and the nodes of animation trees, as the scenes have them.

const _Members := preload("members.gd")
const _SceneModel := preload("scene_model.gd")
const _Sources := preload("sources.gd")
const _ValueType := preload("value_type.gd")

const LIBRARY := "libraries/"
const SPRITES: Array[String] = ["AnimatedSprite2D", "AnimatedSprite3D"]
const GRAPHS: Array[String] = ["AnimationNodeStateMachine", "AnimationNodeBlendTree"]
## Every state machine and blend tree has these, also where its file does not say so.
const FIXED_PARTS: Array[String] = ["Start", "End", "output"]

var _members: _Members
var _sources: _Sources


func _init(members: _Members) -> void:
	_members = members
	_sources = members.sources


## Name → the resource's path, for a node that plays animations. Null where they cannot be told.
func of_node(player: _ValueType) -> Variant:
	if player.view == null:
		return null
	if SPRITES.any(player.extends_native):
		var frames := _sources.resource(player.view.value_of(player.node, "sprite_frames"))
		if frames == null or frames.type != "SpriteFrames":
			return null
		return frames.parts if frames.values.has("animations") or frames.parts else {"default": ""}
	var borrowed := player.view.value_of(player.node, "anim_player")
	if player.extends_native("AnimationTree") and borrowed:
		var other := _members.of_node(player.view, player.view.follow(player.node, borrowed))
		return of_node(other) if other != null and other.native == "AnimationPlayer" else null
	if not player.extends_native("AnimationMixer") or not player.view.is_known(player.node):
		return null
	var names := {}
	var libraries := player.view.values_from(player.node, LIBRARY)
	for property in libraries:
		var library := _sources.resource(libraries[property].text)
		if library == null and libraries[property].text:
			return null
		for name: String in {} if library == null else library.parts:
			names[property.trim_prefix(LIBRARY).path_join(name)] = library.parts[name]
	return names


## The path of the resource that a parameter such as "parameters/Move/playback" belongs to.
func tree_node(tree: _ValueType, parameter: String) -> String:
	var reached := _walk(tree, parameter)
	return reached[0] if reached[1] == parameter.get_file() else ""


## Of a tree's parameter: the first name in it that the tree lacks, and the names that it has there.
## Empty if it lacks none, or that cannot be told.
func missing_part(tree: _ValueType, parameter: String) -> Array:
	var reached := _walk(tree, parameter)
	var graph := _sources.resource(reached[0])
	var rest := reached[1].split("/")
	if graph == null or graph.type not in GRAPHS or rest.size() < 2 or rest[0] in FIXED_PARTS:
		return []
	if rest[0] != "conditions":
		return [rest[0], graph.parts.keys()]
	var conditions := []
	var holder := _sources.model(graph.path.get_slice("::", 0))
	for entry: _SceneModel._Entry in holder.resources.values():
		if entry.text_of("advance_condition"):
			conditions.append(entry.text_of("advance_condition"))
	return [] if conditions.has(rest[1]) else [rest[1], conditions]


# The last resource that the parameter's names lead to, and the names that are left.
func _walk(tree: _ValueType, parameter: String) -> PackedStringArray:
	var path := tree.view.value_of(tree.node, "tree_root")
	var names := parameter.trim_prefix("parameters/").split("/")
	var graph := _sources.resource(path)
	while graph != null and names.size() > 1 and graph.parts.has(names[0]):
		path = graph.parts[names[0]]
		graph = _sources.resource(path)
		names = names.slice(1)
	return [path, "/".join(names)]
