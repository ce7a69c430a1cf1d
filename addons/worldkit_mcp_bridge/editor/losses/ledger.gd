@tool
extends RefCounted
## What one open scene has lost since its file was written. Comparing the file with the scene at
## the save could not tell a loss from an edit, so each loss is noted when it happens: as Godot
## builds the scene, and as a script or a shader changes beneath its values and connections.

## A node that was built anew lacks this value of the old one's, for which it has no place yet.
signal value_left_behind(node: Node, name: String, value: Variant)

const _BusNames := preload("bus_names.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const _Loss := preload("loss.gd")
const ResourceLosses := preload("resource_losses.gd")
const _SceneLosses := preload("scene_losses.gd")
const _ValueCheck := preload("value_check.gd")

var root: Node

var _losses: Array[_Loss] = []
var _buses := _BusNames.new()
## By instance id: the objects with values that only their script or shader gives a place to.
var _dependent: Dictionary[int, _Values] = {}
## A node's instance id → the set of its connected signals. Godot lists no connection of a signal
## that the script has lost, but still has it.
var _signals: Dictionary[int, Dictionary] = {}
## The set of instance ids whose properties have changed in this frame.
var _changed: Dictionary[int, bool] = {}


class _Values:
	var definer: Resource
	var by_name := {}


func _init(scene_root: Node) -> void:
	root = scene_root


## [param built] has just been built from the file [param scene]. It is the root, or a copy of it.
func note_load(scene: PackedScene, built: Node) -> void:
	var check := _ValueCheck.new()
	_losses = _SceneLosses.new(scene, built, check).found
	_losses += ResourceLosses.find(scene, check) + ResourceLosses.missing_files(scene, built)
	if built != root:
		detach(built)
		_attach(root.get_node_or_null)
	_losses = _losses.filter(_is_pending_anywhere)
	_watch(scene, check)


## The file now holds [param scene]. That settles nothing for the nodes that an undo may bring back.
func note_save(scene: PackedScene) -> void:
	var is_removed := func(object: Object) -> bool:
		return object is Node and not _is_within(object, root)
	_losses.append_array(_buses.take_losses(_label))
	_losses = _losses.filter(func(loss: _Loss) -> bool: return is_removed.call(loss.holder()))
	for watched: Dictionary in [_dependent, _signals]:
		for id: int in watched.keys():
			if not is_removed.call(instance_from_id(id)):
				watched.erase(id)
	_watch(scene, _ValueCheck.new())


## Call after the editor's audio buses have changed.
func note_buses() -> void:
	_BusNames.put_back(_losses)


## Call before the nodes below [param old_root] are replaced, and [method note_rebuild] after it.
func detach(old_root: Node) -> void:
	_losses = _all()
	_dependent.clear()
	_signals.clear()
	for loss in _losses:
		loss.detach(old_root)


## [member root] has just been built from [param scene], which was packed from the old nodes.
## [param moved] gives the new path for an old one.
func note_rebuild(scene: PackedScene, moved: Callable) -> void:
	var check := _ValueCheck.new()
	var comparison := _SceneLosses.new(scene, root, check)
	_attach(func(path: String) -> Node: return comparison.node_at(str(moved.call(path))))
	for loss in _losses:
		if loss.value != null and loss.holder() is Node and _is_pending_anywhere(loss):
			value_left_behind.emit(loss.holder(), loss.member, loss.value)
	_losses.append_array(comparison.found.filter(_is_pending_anywhere))
	_watch(scene, check)


## [param node] has taken the place of [param old], and with it what that has lost.
func note_replacement(old: Node, node: Node) -> void:
	for loss in _losses:
		loss.pass_on(old, node)


## Someone has set these properties, or with none, changed the node in another way. [param steps]
## is 1, or -1 for an undo.
func note_edit(node: Node, names: Array, steps: int, check: _ValueCheck) -> void:
	if names.is_empty() and node.get_script() != null:
		for connection in Connections.saved_from(node):
			var emitted: Signal = connection.signal
			_watch_signal(node, emitted.get_name())
	for path: String in names:
		var holder: Object = node
		var name := path.substr(path.rfind(":") + 1)
		if name != path:
			var inner: Variant = node.get_indexed(path.left(path.rfind(":")))
			holder = inner if inner is Object else node
			name = name if inner is Object else path.get_slice(":", 0)
		if _ValueCheck.definer_of(holder) != null:
			_watch_value(holder, name, check)
		if _BusNames.is_bus(holder, name):
			_losses.append_array(_buses.take_losses(_label))
			_buses.note(holder, name, holder.get(name))
		for loss in _losses:
			if loss.member == name and loss.method.is_empty() and loss.holder() == holder:
				loss.count_edit(steps)


## What a save would drop. With [param top], only from that node's branch.
func pending(top: Node = null) -> Array[_Loss]:
	var losses := _all()
	var has_resources := losses.any(func(loss: _Loss) -> bool: return loss.holder() is Resource)
	var used := ResourceLosses.used_by(root) if has_resources and top == null else {}
	var is_saved := func(object: Object) -> bool:
		return _is_within(object, root if top == null else top) or object in used
	return losses.filter(func(loss: _Loss) -> bool: return loss.is_pending(is_saved))


## The connections from [param source] that a save would drop.
func broken_connections(source: Node) -> Array[_Loss]:
	var is_broken := func(loss: _Loss) -> bool:
		return loss.method and loss.holder() == source and loss.is_pending(_is_within.bind(root))
	var noted: Array[_Loss] = _losses.filter(is_broken)
	return noted + _unlisted_connections(source.get_instance_id())


static func _is_within(object: Object, top: Node) -> bool:
	return object == top or (object is Node and top.is_ancestor_of(object as Node))


static func _is_pending_anywhere(loss: _Loss) -> bool:
	return loss.is_pending(is_instance_valid)


func _attach(find_node: Callable) -> void:
	for loss in _losses:
		loss.attach(find_node)


func _all() -> Array[_Loss]:
	_compare_values(_dependent.keys())
	_losses.append_array(_buses.take_losses(_label))
	var losses := _losses.duplicate()
	for id in _signals:
		losses.append_array(_unlisted_connections(id))
	return losses


func _unlisted_connections(id: int) -> Array[_Loss]:
	var losses: Array[_Loss] = []
	var source := instance_from_id(id) as Node
	for name: String in _signals.get(id, {}) if _is_within(source, root) else {}:
		if source.has_signal(name):
			continue
		for connection in source.get_signal_connection_list(name):
			var callable: Callable = connection.callable
			var receiver := callable.get_object() as Node
			var is_own: bool = connection.flags & Connections.INHERITED == 0
			if is_own and connection.flags & CONNECT_PERSIST and _is_within(receiver, root):
				var method := callable.get_method()
				losses.append(_SceneLosses.connection_loss(root, source, name, receiver, method))
				losses[-1].connection = connection
	return losses


func _watch(scene: PackedScene, check: _ValueCheck) -> void:
	var state := scene.get_state()
	for index in state.get_node_count():
		var node := root.get_node_or_null(state.get_node_path(index))
		if node == null or not (node.get_script() or &"bus" in node or &"audio_bus_name" in node):
			continue
		for at in state.get_node_property_count(index):
			var name := state.get_node_property_name(index, at)
			if _BusNames.is_bus(node, name):
				_buses.note(node, name, state.get_node_property_value(index, at))
			elif node.get_script() != null:
				_watch_value(node, name, check)
	for index in state.get_connection_count():
		var source := root.get_node_or_null(state.get_connection_source(index))
		if source != null:
			_watch_signal(source, state.get_connection_signal(index))
	for used: Object in ResourceLosses.used_by(scene):
		var resource := used as Resource
		if resource != null and resource.is_built_in() and _ValueCheck.definer_of(resource) != null:
			for info in resource.get_property_list():
				_watch_value(resource, str(info.name), check)


func _watch_signal(source: Node, name: String) -> void:
	_signals.get_or_add(source.get_instance_id(), {})[name] = true


func _watch_value(holder: Object, name: String, check: _ValueCheck) -> void:
	if not check.is_defined_outside(holder, name):
		return
	var id := holder.get_instance_id()
	if not _dependent.has(id):
		_dependent[id] = _Values.new()
		if not holder.property_list_changed.is_connected(_on_properties_changed):
			holder.property_list_changed.connect(_on_properties_changed.bind(id))
	var values := _dependent[id]
	values.definer = _ValueCheck.definer_of(holder)
	if check.holds_default(holder, name):
		values.by_name.erase(name)
	else:
		values.by_name[name] = holder.get(name)


# A value may vanish now and have a place again by the save, so look as soon as the change is over.
func _on_properties_changed(id: int) -> void:
	if _changed.is_empty():
		_compare_changed.call_deferred()
	_changed[id] = true


func _compare_changed() -> void:
	if is_instance_valid(root):
		_compare_values(_changed.keys().filter(func(id: int) -> bool: return id in _dependent))
	_changed.clear()


func _compare_values(ids: Array) -> void:
	var check := _ValueCheck.new()
	for id: int in ids:
		var holder := instance_from_id(id)
		var values := _dependent[id]
		if holder == null or not _ValueCheck.has_definer(holder, values.definer):
			continue
		for name: String in values.by_name.keys():
			var value: Variant = values.by_name[name]
			var cause := check.why_no_place(holder, name, value)
			if cause.is_empty():
				continue
			var loss := _ValueCheck.loss_of(holder, name, value, _label(holder), cause)
			if _is_pending_anywhere(loss):
				_losses.append(loss)
				values.by_name.erase(name)


func _label(holder: Object) -> String:
	var node := holder as Node
	if node == null:
		return ResourceLosses.label_of(holder as Resource)
	var path := str(root.get_path_to(node)) if _is_within(node, root) else str(node.name)
	return _SceneLosses.label_of(path)
