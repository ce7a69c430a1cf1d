@tool
extends "../scene_edit.gd"
## Moves a branch of the edited scene into a file of its own, and puts an instance in its place.
## Paths stay as they were, so only signals and nodes that are held across the cut need joining.

const Connections := preload("../../shared/nodes/connections.gd")
const Containers := preload("../../core/containers.gd")
const _LinkIndex := preload("../../editor/node_paths/link_index.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const _ValueUse := preload("../../editor/node_paths/value_use.gd")
const Wording := preload("../../core/wording.gd")

var _root: Node
var _top: Node
var _instance: Node
var _parent: Node
var _index: int
var _connections: Array[Dictionary] = []
## Each node value that crosses the cut → the whole value of its property, as it was before.
var _held: Dictionary[_ValueUse, Variant] = {}


func _init(request: _Request, top: Node) -> void:
	super(request)
	_root = request.root
	_top = top


## Takes the branch out of the scene, and gives it as a scene; null after a failure.
func cut(root_name: String) -> PackedScene:
	if _top == _root or not _top.scene_file_path.is_empty():
		var text := "%s is a whole scene already. Use inherits, or godot_save_scene with a path."
		_refuse(text % _top.name)
		return null
	if not Persistence.check_place(_root, _top, _NodeOrigins.new(_root), _request):
		return null
	var nodes := NodeEdits.branch(_top)
	var owned := nodes.slice(1).filter(func(node: Node) -> bool: return node.owner == _root)
	for node in nodes:
		_cut_connections(node)
	_cut_node_links()
	_parent = _top.get_parent()
	_index = _top.get_index()
	NodeEdits.remove(_journal, _root, _top)
	return _pack(owned, root_name)


## Puts an instance of [param scene], the saved branch, where the branch was.
func replace(scene: PackedScene) -> void:
	_instance = NodeFactory.instance(scene, _request)
	if _instance == null:
		return
	_instance.name = _top.name
	if _top is Node2D or _top is Node3D:
		_instance.set(&"position", _top.get(&"position"))
	var added := NodeEdits.add(_journal, _root, _parent, _instance)
	NodeEdits.move(_journal, _root, _instance, _parent, _top.name, _index)
	_instance.unique_name_in_owner = _top.unique_name_in_owner
	for connection in _connections:
		_join_connection(connection)
	for use in _held:
		var holder := _saving_counterpart(use.holder)
		var emptied := holder.set.bind(use.property, holder.get(use.property))
		var value: Variant = Containers.mapped(_held[use], _counterpart)
		_journal.notes.values(
			holder, {use.property: holder.get(use.property)}, {use.property: value}
		)
		_journal.apply(holder.set.bind(use.property, value), emptied)
	NodeEdits.note_state(_journal, added, _instance)
	if _root.is_editable_instance(_instance):
		_request.warn("The instance has editable children, since some refer to the outer scene.")


func _is_inside(object: Object) -> bool:
	return object == _top or (object is Node and _top.is_ancestor_of(object as Node))


func _cut_connections(node: Node) -> void:
	for connection: Dictionary in Connections.saved_from(node) + node.get_incoming_connections():
		var emitted: Signal = connection.signal
		var callable: Callable = connection.callable
		var is_crossing := _is_inside(emitted.get_object()) != _is_inside(callable.get_object())
		if is_crossing and connection.flags & CONNECT_PERSIST:
			_connections.append(connection)
			Connections.remove(_journal, connection)


func _cut_node_links() -> void:
	var nodes := NodeEdits.branch(_root)
	var index := _LinkIndex.new(_root)
	index.read(nodes)
	var broken := PackedStringArray()
	for link in index.relying_on(nodes):
		var unique := link.route.unique
		if link.use.node != null and _is_inside(link.user) != _is_inside(link.route.target):
			var use := link.use as _ValueUse
			if use.holder is Node:
				_held[use] = use.holder.get(use.property)
		elif unique != null and link.user != _top:
			if _is_inside(link.user) != (_is_inside(unique) and unique != _top):
				broken.append("%s in %s" % [link.use.path, _root.get_path_to(link.user)])
	for use in _held:
		use.clear(_journal)
	if not broken.is_empty():
		var text := "A unique name is known only in its own scene, so these need full paths: %s."
		_request.warn(text % Wording.listed(broken))


func _pack(owned: Array, root_name: String) -> PackedScene:
	var as_root := {&"name": root_name, &"unique_name_in_owner": false}
	if _top is Node2D or _top is Node3D:
		as_root[&"position"] = _top.get(&"position") * 0
	var temporary := _Journal.new()
	for name: StringName in as_root:
		temporary.apply(_top.set.bind(name, as_root[name]), _top.set.bind(name, _top.get(name)))
	for node: Node in owned:
		temporary.apply(node.set_owner.bind(_top), node.set_owner.bind(null))
	var scene := PackedScene.new()
	if scene.pack(_top) != OK:
		var text := "%s holds an instance whose scene is missing. Restore that first."
		_request.fail(Codes.LOAD_FAILED, text % root_name)
	temporary.roll_back()
	return null if _request.failed else scene


func _join_connection(old: Dictionary) -> void:
	var emitted: Signal = old.signal
	var callable: Callable = old.callable
	var receiver: Node = _counterpart(callable.get_object())
	var connection := old.duplicate()
	connection.signal = Signal(_saving_counterpart(emitted.get_object()), emitted.get_name())
	var binds := callable.get_bound_arguments()
	var unbinds := callable.get_unbound_arguments_count()
	connection.callable = Connections.to(receiver, callable.get_method(), binds, unbinds)
	Connections.add(_journal, connection)


# The node of the new instance that takes the place of one in the branch. Other values stay.
func _counterpart(value: Variant) -> Variant:
	var node: Node = value if value is Node else null
	return _instance.get_node(_top.get_path_to(node)) if _is_inside(node) else value


# For a node whose own state changes, which the scene saves only inside an editable instance.
func _saving_counterpart(object: Object) -> Node:
	if _is_inside(object) and object != _top:
		_root.set_editable_instance(_instance, true)
	return _counterpart(object)
