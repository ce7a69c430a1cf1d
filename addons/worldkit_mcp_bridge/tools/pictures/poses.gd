@tool
extends RefCounted
## Puts a copy of a scene into evenly spaced moments of one of its animations.

const _Args := preload("../../generated/tools/screenshot.gd")._Args
const Codes := preload("../../generated/codes.gd")
const _Emitter := preload("emitter.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const Studio := preload("studio.gd")
const Wording := preload("../../core/wording.gd")

const USUAL_COUNT := 8
const PLAYERS: Array[String] = ["AnimationMixer", "AnimatedSprite2D", "AnimatedSprite3D"]
const OWN_NAME := &"pose"

## One for each pose; none after a failure.
var captions := PackedStringArray()
## What the message adds, with a leading space.
var summary := ""
## Something on a CanvasLayer is animated.
var moves_layer := false

var _root: Node
var _reply: _Reply
## An AnimationPlayer of our own, or an animated sprite.
var _player: Node
## Seconds, or a sprite's frames.
var _moments := PackedFloat64Array()
var _emitters: Array[_Emitter] = []
## The scene's resources → the copies that are animated in their place.
var _copies: Dictionary[Resource, Resource] = {}


static func names_in(root: Node) -> PackedStringArray:
	var names := PackedStringArray()
	for player in _players_in(root):
		for name in _names_of(player):
			if name != "RESET" and not names.has(name):
				names.append(name)
	return names


static func check_name(name: String, known: PackedStringArray, reply: _Reply) -> void:
	if not known.has(name):
		var others := "There are: %s." % Wording.listed(known, 20) if known else "There are none."
		var text := "There is no animation %s. %s" % [Wording.quoted(name), others]
		reply.fail(Codes.INVALID_ARGUMENT, text)


## Of several players that have the animation, one in [param framed] is taken first.
func _init(root: Node, framed: Node, args: _Args, reply: _Reply) -> void:
	_root = root
	_reply = reply
	var players := _players_in(framed) + _players_in(root)
	var has_it := func(player: Node) -> bool: return _names_of(player).has(args.animation)
	var index := players.find_custom(has_it)
	if index < 0:
		check_name(args.animation, names_in(root), reply)
	elif players[index] is AnimationMixer:
		var count := args.frames if args.frames > 1 else USUAL_COUNT
		_prepare_mixer(players[index] as AnimationMixer, args.animation, count)
	else:
		var count := args.frames if args.frames > 1 else Limits.SHEET_FRAMES
		_prepare_sprite(players[index], args.animation, count)


func strike(index: int) -> void:
	if _player is AnimationPlayer:
		(_player as AnimationPlayer).seek(_moments[index], true, true)
		for emitter in _emitters:
			emitter.show_as_at(_moments[index])
	else:
		_player.set(&"frame", int(_moments[index]))


static func _players_in(top: Node) -> Array[Node]:
	var players: Array[Node] = []
	var below := top.find_children("*", "", true, false)
	for type in PLAYERS:
		if top.is_class(type):
			players.push_front(top)
		players.append_array(below.filter(func(node: Node) -> bool: return node.is_class(type)))
	return players


static func _names_of(player: Node) -> PackedStringArray:
	if player is AnimationMixer:
		return (player as AnimationMixer).get_animation_list()
	var frames: SpriteFrames = player.get(&"sprite_frames")
	return PackedStringArray() if frames == null else frames.get_animation_names()


func _prepare_sprite(sprite: Node, name: String, most: int) -> void:
	var frames: SpriteFrames = sprite.get(&"sprite_frames")
	var total := frames.get_frame_count(name)
	if total == 0:
		_reply.fail(Codes.NO_PICTURE, "%s has no frames. Add some first." % Wording.quoted(name))
	_player = sprite
	moves_layer = _is_on_layer(sprite)
	sprite.set(&"animation", name)
	for index in mini(total, most):
		_moments.append(floorf(float(index) * total / mini(total, most)))
		captions.append("frame %d" % _moments[-1])
	summary = " %d of the %d frame(s) of %s." % [captions.size(), total, Wording.quoted(name)]


func _prepare_mixer(mixer: AnimationMixer, name: String, count: int) -> void:
	var top := mixer.get_node_or_null(mixer.root_node)
	if top == null or not _is_in_scene(top):
		_reply.fail(Codes.NO_PICTURE, "%s has no root_node in this scene. Set it." % mixer.name)
		return
	var animation := mixer.get_animation(name).duplicate() as Animation
	var steps := count - 1 if animation.loop_mode == Animation.LOOP_NONE else count
	for index in count:
		_moments.append(animation.length * index / steps)
		captions.append("%s s" % String.num(_moments[-1], 3))
	summary = " %s lasts %s s." % [Wording.quoted(name), String.num(animation.length, 3)]
	for track in range(animation.get_track_count() - 1, -1, -1):
		if not _keeps_track(animation, track, top):
			animation.remove_track(track)
	var library := AnimationLibrary.new()
	library.add_animation(OWN_NAME, animation)
	var player := AnimationPlayer.new()
	player.add_animation_library(&"", library)
	_root.get_parent().add_child(player)
	player.root_node = player.get_path_to(top)
	player.assigned_animation = OWN_NAME
	_player = player


func _is_in_scene(node: Node) -> bool:
	return node == _root or _root.is_ancestor_of(node)


static func _is_on_layer(node: Node) -> bool:
	if node is CanvasItem:
		return (node as CanvasItem).get_canvas_layer_node() != null
	return node is CanvasLayer


# A pose may make no sound, run no code and change nothing outside the copy.
func _keeps_track(animation: Animation, track: int, top: Node) -> bool:
	var path := animation.track_get_path(track)
	var node := top.get_node_or_null(NodePath(path.get_concatenated_names()))
	var type := animation.track_get_type(track)
	if node == null or not _is_in_scene(node):
		_reply.warn("The track %s leads to no node of this scene." % path)
		return false
	if type == Animation.TYPE_ANIMATION or node is AnimationMixer:
		_reply.warn("The poses lack the animations that %s is made to play." % node.name)
		return false
	moves_layer = moves_layer or _is_on_layer(node)
	var is_switch := type == Animation.TYPE_VALUE and path.get_concatenated_subnames() == "emitting"
	if is_switch and animation.track_is_enabled(track) and Studio.PARTICLES.any(node.is_class):
		_emitters.append(_Emitter.new(node, animation, track))
		return false
	if type in [Animation.TYPE_VALUE, Animation.TYPE_BEZIER]:
		_unshare(node, path)
	var is_sound := node.get_class().begins_with("AudioStreamPlayer") or node is VideoStreamPlayer
	return not is_sound and type not in [Animation.TYPE_METHOD, Animation.TYPE_AUDIO]


# The editor and its open scenes have the same resources as the copy, such as a material.
func _unshare(node: Node, path: NodePath) -> void:
	var holder: Object = node
	for index in path.get_subname_count() - 1:
		var property := path.get_subname(index)
		var value: Variant = holder.get(property)
		if value is not Resource:
			return
		var shared: Resource = value
		if not _copies.has(shared):
			var copy := shared.duplicate()
			_copies[shared] = copy
			_copies[copy] = copy
			for other: Node in [_root] + _root.find_children("*", "", true, false):
				if is_same(other.get(property), shared):
					other.set(property, copy)
		holder.set(property, _copies[shared])
		holder = _copies[shared]
