@tool
extends RefCounted
## Decides whether a write to the edited scene will still be there after a save and a reopening.
## It makes the write last where Godot allows that, and else records a failure with the way out.
##
## A tool calls [method begin], writes, and calls [method finish]. One guard serves a whole call.

const Boxes := preload("../../shared/boxes.gd")
const _DriverList := preload("driver_list.gd")
const _Drivers := preload("drivers.gd")
const _Journal := preload("../../core/journal.gd")
const LayoutLoading := preload("layout_loading.gd")
const _NodeOrigins := preload("../nodes/node_origins.gd")
const _Overrides := preload("overrides.gd")
const _Reply := preload("../../core/reply.gd")
const _ResetKeys := preload("reset_keys.gd")
const _SharedFiles := preload("../scenes/shared_files.gd")

var _root: Node
var _journal: _Journal
var _shared_files: _SharedFiles
var _list: _DriverList
var _origins: _NodeOrigins
## False also as long as nobody has asked.
var _inherits_nothing := false
var _drivers: _Drivers
var _overrides: _Overrides
var _reset_keys: _ResetKeys
var _node: Node
var _old_transform: Transform3D


func _init(root: Node, journal: _Journal, list: _DriverList, shared_files: _SharedFiles) -> void:
	_journal = journal
	_shared_files = shared_files
	_list = list
	start_over(root)
	list.start()


## For when a node has been replaced, which may be the root.
func start_over(root: Node) -> void:
	_root = root
	_node = null
	_drivers = _Drivers.new(root, _list)
	_origins = _NodeOrigins.new(root)
	_overrides = _Overrides.new(root, _journal, _origins)
	_reset_keys = _ResetKeys.new(root, _journal, _list, _origins, _shared_files)


## False for most writes, which then need neither [method begin] nor [method finish]. It is asked
## for each step of a batch, and so only rules out in a few lookups what the checks look for.
func concerns(node: Node, path: String, given: Variant) -> bool:
	if not _inherits_nothing:
		_inherits_nothing = _origins.base() == null
	if given is String and str(given).is_valid_float():
		given = str(given).to_float()
	return (
		not _inherits_nothing
		or node.owner != _root
		or not node.scene_file_path.is_empty()
		or _Drivers.OWN_CHECKS.has(node.get_class())
		or _Drivers.CHILD_CHECKS.has(node.get_parent().get_class())
		or node is Window
		or (node is Control and LayoutLoading.is_part(path.get_slice(":", 0)))
		or (given is float and abs(given) < _Overrides.SMALL)
		or (_list.has_remotes and _drivers.has_remote(node))
		or (_list.has_mixers and _reset_keys.concerns(node))
	)


## Before properties of [param node] are written; with null, those of a resource file.
func begin(node: Node) -> void:
	_node = node
	_old_transform = Boxes.local(node)
	if _list.has_mixers:
		_reset_keys.note_values(node)


## After the write of these property paths.
func finish(paths: Array[String], reply: _Reply) -> void:
	if reply.failed:
		return
	if _node != null:
		for path in paths:
			_overrides.check(_node, path, reply)
			_drivers.check(_node, path, _old_transform, reply)
	if _list.has_mixers and not reply.failed:
		_reset_keys.follow(_node, paths, reply)


## In place of [method finish], after the node got another parent. A move is no wish for a certain
## transform, so whatever drives the node there has its way.
func finish_move(reply: _Reply) -> void:
	if not reply.failed:
		_drivers.put_in_place(_node, reply)
		_overrides.check(_node, "position", reply)
		_reset_keys.follow(_node, [], reply)


## After a node was added, or got a trait. An instance of a control may lose its layout unwritten.
func keep_layout(node: Node, reply: _Reply) -> void:
	if node is Control and node.scene_file_path:
		_overrides.check(node, "layout_mode", reply)


## After a mixer's animations were changed in another way than by a property.
func forget_animations() -> void:
	_reset_keys.forget()
