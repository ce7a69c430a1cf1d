@tool
extends RefCounted
## Godot applies every RESET animation before it saves a scene. So when a write changes what a RESET
## track animates, that track's key changes too. Values are compared, not names: "position" also
## changes through "transform", "global_position:x" or a control's anchors.

const Codes := preload("../../generated/codes.gd")
const _DriverList := preload("driver_list.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../nodes/node_origins.gd")
const Persistence := preload("../nodes/persistence.gd")
const _Reply := preload("../../core/reply.gd")
const _ResetTracks := preload("reset_tracks.gd")
const _SharedFiles := preload("../scenes/shared_files.gd")
const _Track := _ResetTracks._Track

var _root: Node
var _journal: _Journal
var _list: _DriverList
var _origins: _NodeOrigins
var _shared_files: _SharedFiles
## The scene root or an instance → the mixers that may reach its nodes, as of that list version.
var _mixers: Dictionary[Node, Dictionary] = {}
var _version := 0
var _tracks: Dictionary[Node, _ResetTracks] = {}
var _removed_count := 0
## The tracks that the present write may concern, and what they animate as it was before.
var _watched: Array[_Track] = []
var _old_values := []
var _playing_trees: Array[AnimationTree] = []


func _init(
	root: Node, journal: _Journal, list: _DriverList, origins: _NodeOrigins, files: _SharedFiles
) -> void:
	_root = root
	_journal = journal
	_list = list
	_origins = origins
	_shared_files = files


func forget() -> void:
	_tracks.clear()


## Whether a write to a node of the scene's own could change what a mixer animates.
func concerns(node: Node) -> bool:
	if _version != _list.version:
		_sort_in_mixers()
	if not _mixers.has(_root):
		return false
	var tracks := _tracks_of(_root)
	return (
		node is AnimationMixer
		or tracks.by_node.has(node)
		or not (tracks.in_resources.is_empty() and tracks.playing_trees.is_empty())
	)


## With a null [param node], only the tracks that lead into resources are watched.
func note_values(node: Node) -> void:
	_watched.clear()
	_old_values.clear()
	_playing_trees.clear()
	for top in _tops_of(node):
		var tracks := _tracks_of(top)
		if tracks.by_node.has(node):
			var own: Array = tracks.by_node[node]
			_watched.append_array(own)
		_watched.append_array(tracks.in_resources)
		_playing_trees.append_array(tracks.playing_trees)
	for track in _watched:
		_old_values.append(track.present_value())


## [param paths] were written, so their keys follow even if the node had those values already, as
## it may after the person looked through an animation.
func follow(node: Node, paths: Array[String], reply: _Reply) -> void:
	for index in _old_values.size():
		var track := _watched[index]
		var value: Variant = track.present_value()
		var is_meant := not Equality.exact(value, _old_values[index])
		var rest: Variant = value
		for path: String in paths if track.node == node else []:
			is_meant = is_meant or (track.property + ":").begins_with(path + ":")
			if path.begins_with(track.property + ":") and value is not Object:
				is_meant = true
				if paths.size() == 1:
					var members := path.trim_prefix(track.property + ":").split(":")
					rest = _with_member(track.key(), value, members)
		if is_meant and track.can_hold(rest) and not Equality.close(rest, track.key()):
			_set_key(track, rest, reply)
	for tree in _playing_trees:
		_warn_of_tree(tree, node, paths, reply)
	if node is AnimationMixer:
		forget()


func _set_key(track: _Track, value: Variant, reply: _Reply) -> void:
	var mixer := NodeLookup.path_of(_root, track.mixer)
	var label := "%s:%s" % [NodeLookup.path_of(_root, track.node), track.property]
	var obstacle := _obstacle(track, value, reply)
	if obstacle:
		var text := (
			"Saving would put %s back to %s, its key in the RESET animation of %s. %s"
			+ " Or set reset_on_save of %s to false."
		)
		var key := var_to_str(track.key()) if track.key() is not Object else "another resource"
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [label, key, mixer, obstacle, mixer])
		return
	_journal.apply(_put.bind(track, value), _put.bind(track, track.key()))
	_journal.touch(track.mixer)
	var told := "The key of %s in the RESET animation of %s changed too, since saving applies it."
	reply.warn(told % [label, mixer] + " Other animations keep their keys.")


# Why the key cannot be changed from this scene, with a way out; empty if it can.
func _obstacle(track: _Track, value: Variant, reply: _Reply) -> String:
	var home := track.animation.resource_path.get_slice("::", 0)
	if home.is_empty():
		home = track.mixer.get_animation_library(&"").resource_path.get_slice("::", 0)
	var foreign := "That animation belongs to %s. Change it there, or set this on a parent."
	var sources := _origins.sources_of(track.mixer)
	# What this scene sets on an instance must not change all others.
	if sources and home != _root.scene_file_path:
		if home or not Persistence.check_node(_root, track.mixer, _Reply.new()):
			return foreign % sources[-1].scene.resource_path
	var own := _Reply.new()
	if not _shared_files.check_edit(_root, track.animation, _journal, own, home):
		return foreign % home if own.code == Codes.WOULD_NOT_PERSIST else own.message
	# Instances can share only an animation that has a file of its own.
	for top: Node in _mixers.keys() if home != _root.scene_file_path else _tops_of(track.mixer):
		for twin: _Track in _tracks_of(top).twins_of(track):
			if twin.node != track.node and not Equality.close(twin.present_value(), value):
				var text := "%s has the same animation, so %s would change too."
				var names := [_root.get_path_to(twin.mixer), _root.get_path_to(twin.node)]
				return text % names + " Give one of the two a library of its own."
	for warning in own.warnings:
		reply.warn(warning)
	return ""


# A tree plays in the editor too, and its pose is what gets saved where RESET has no key.
func _warn_of_tree(tree: AnimationTree, node: Node, paths: Array[String], reply: _Reply) -> void:
	for path in paths:
		if _ResetTracks.is_animated(tree, node, path.get_slice(":", 0)):
			var text := "The AnimationTree %s animates %s of %s in the editor too, and may hide the"
			text += " new value. Only a key in RESET is certain to be saved."
			reply.warn(text % [NodeLookup.path_of(_root, tree), path, node.name])


# The tracks of an instance stay inside it, so a level's hundred enemies cost nothing elsewhere.
func _tops_of(node: Node) -> Array[Node]:
	if _version != _list.version:
		_sort_in_mixers()
	var tops: Array[Node] = []
	while node != null and node != _root:
		if _mixers.has(node):
			tops.append(node)
		node = node.owner
	if _mixers.has(_root):
		tops.append(_root)
	return tops


func _sort_in_mixers() -> void:
	for mixer in _list.nodes(_root, _version):
		# Godot looks for mixers only below the root.
		if mixer is AnimationMixer and mixer != _root:
			var is_own := mixer.owner in [null, _root] or _root.is_editable_instance(mixer.owner)
			var top := _root if is_own else mixer.owner
			_mixers.get_or_add(top, {})[mixer] = true
			_tracks.erase(top)
	_version = _list.version


func _tracks_of(top: Node) -> _ResetTracks:
	if _removed_count != _journal.removed.size():
		_removed_count = _journal.removed.size()
		forget()
	if not _tracks.has(top) or _tracks[top].has_new_targets():
		_tracks[top] = _ResetTracks.new(_mixers[top].keys())
	return _tracks[top]


# A key with one member, such as x, taken from [param value].
static func _with_member(key: Variant, value: Variant, members: PackedStringArray) -> Variant:
	if members.is_empty() or typeof(key) != typeof(value):
		return value
	key[members[0]] = _with_member(key[members[0]], value[members[0]], members.slice(1))
	return key


static func _put(track: _Track, value: Variant) -> void:
	track.set_key(value)
	# Only an animation that is marked is written to its own file along with the scene.
	EditorInterface.set_object_edited(track.animation, true)
