@tool
extends "finder.gd"
## A symbol's uses in one scene or resource, outside its built-in scripts.

const _Places := preload("../../../editor/code/places.gd")
const _SceneModel := preload("../../../editor/code/scene_model.gd")
const _SceneView := preload("../../../editor/code/scene_view.gd")

const _Entry := _SceneModel._Entry
const UNPLAYED := "No scene plays this, so nothing tells whose member it is."
const IN_VALUE := "It is in a stored text."

var _model: _SceneModel
var _path: String


func search(model: _SceneModel) -> void:
	_model = model
	_path = model.path
	match symbol.kind:
		_Kind.MEMBER:
			_search_member()
		_Kind.CLASS:
			_add_all(r'^\[gd_resource\b.*\bscript_class="', '"', "")
		_Kind.AUTOLOAD:
			_add_all(r'NodePath\("/root/', '[/:"]', "")
		_Kind.GROUP:
			for entry: _Entry in model.entries.values():
				if entry.groups.has(name):
					var at := locate(_path, entry.line, r'\bgroups\s*=\s*\[[^\]]*?"', '"')
					add(_path, at, _Role.STORED_VALUE, "")
		_Kind.ACTION:
			for entry: _Entry in model.entries.values() + model.resources.values():
				if entry.text_of("action") == name:
					var is_sure := _type_of(entry).any(_takes_action)
					var at := locate(_path, entry.values.action.line, '"', '"')
					add(_path, at, _Role.STORED_VALUE, "" if is_sure else IN_VALUE)
	_search_values()


func _search_member() -> void:
	var view := symbol.places.view_of(_path)
	for entry: _Entry in _model.entries.values() + _model.resources.values():
		if entry.values.has(name):
			var doubt := judge(_type_of(entry))
			var line := entry.values[name].line
			add(_path, locate(_path, line, r'^\s*"?', r'"?\s*='), _Role.STORED_VALUE, doubt)
		if entry.linked.has(name):
			var at := locate(_path, entry.line, r'\bnode_paths\s*=[^)]*?"', '"')
			add(_path, at, _Role.STORED_VALUE, judge(_type_of(entry)))
		for held in entry.node_paths:
			if _names_it(str(held.path)) and view != null:
				var line: int = held.line
				var doubt := _judge_path(view, entry.path, str(held.path))
				add(_path, _in_node_path(line, str(held.path)), _Role.STORED_VALUE, doubt)
		for track in entry.tracks:
			_search_track(entry, track)
	for connection in _model.connections:
		_search_connection(view, connection)


func _search_connection(view: _SceneView, connection: _SceneModel._Connection) -> void:
	var receiver := _node_at(view, ".", connection.to)
	if connection.signal_name == name:
		var at := locate(_path, connection.line, r'\bsignal\s*=\s*"', '"')
		var use := add(_path, at, _Role.CONNECTS, judge(_node_at(view, ".", connection.from)))
		if use != null:
			use.method = connection.method
			use.hearer = receiver[0].outline.path if receiver and receiver[0].outline else ""
	if connection.method == name:
		var at := locate(_path, connection.line, r'\bmethod\s*=\s*"', '"')
		add(_path, at, _Role.CONNECTS, judge(receiver))


func _search_track(holder: _Entry, track: _SceneModel._Track) -> void:
	var calls := track.keys.filter(func(one: Dictionary) -> bool: return one.name == name)
	var is_called := track.type == "method" and not calls.is_empty()
	if not is_called and not _names_it(track.path):
		return
	var doubts := []
	for base in _bases_of(holder):
		var path := track.path.get_slice(":", 0) + ":" + name if is_called else track.path
		doubts.append(_judge_path(base.view, base.node, path))
	var doubt := UNPLAYED
	if doubts:
		doubt = doubts[0] if doubts.count(doubts[0]) == doubts.size() else MIXED
	if not is_called:
		add(_path, _in_node_path(track.line, track.path), _Role.TRACK, doubt)
		return
	var text := texts.of(_path)
	var key_pattern := pattern(r'"method"\s*:\s*&?"', '"')
	var at := line_start(_path, track.line)
	for _call in calls.size():
		var one := key_pattern.search(text, at)
		at = at if one == null else one.get_end()
		add(_path, -1 if one == null else one.get_start(), _Role.TRACK, doubt)


# The nodes from which the paths of an animation, or of a synchronizer's list, start in all scenes.
func _bases_of(holder: _Entry) -> Array[_ValueType]:
	var bases: Array[_ValueType] = []
	var files := [_path]
	for file: String in files:
		var view := symbol.places.view_of(file)
		for entry: _Entry in [] if view == null else view.model.entries.values():
			var property := "root_node" if holder.type == "Animation" else "root_path"
			if entry.values.keys().any(_holds.bind(entry, holder.path)):
				var base := _node_at(view, entry.path, view.value_of(entry.path, property, ".."))
				bases.append_array(base)
		var is_shared := view == null and sources.text_model(file) != null
		for user: String in sources.providers(Facts.USES + file) if is_shared else []:
			if not files.has(user):
				files.append(user)
	return bases


func _holds(property: String, entry: _Entry, resource: String) -> bool:
	if not property.begins_with("libraries/"):
		return property == "replication_config" and entry.text_of(property) == resource
	var library := sources.resource(entry.text_of(property))
	return library != null and library.parts.values().has(resource)


# Of a path such as "Hero:stats:armour", for the first of its properties that has the name.
func _judge_path(view: _SceneView, from: String, path: String) -> String:
	var holders := _node_at(view, from, path)
	for property in path.split(":").slice(1):
		if property == name or holders.is_empty():
			break
		var value := members.stored_value(holders[0], property)
		var member := members.find(holders[0], property)
		var next := null if member == null else members.declared_for(member) as _ValueType
		if value != null and value.type == TYPE_OBJECT:
			next = members.of_resource(value.text)
		holders = _Places.listed(next)
	return judge(holders)


func _in_node_path(line: int, path: String) -> int:
	var start := path.get_slice(":", 0).c_escape().replace("\\'", "'").replace("\\E", "\\E\\\\E\\Q")
	return locate(_path, line, r'"\Q%s\E(?::[^":]*)*?:' % start, '[:"]')


# The name in any other string, such as an export's value or a transition's expression.
func _search_values() -> void:
	var is_word := symbol.kind in [_Kind.MEMBER, _Kind.AUTOLOAD]
	if is_word:
		_add_all(r'^advance_expression = "[^"]*?\b', r"\b", IN_VALUE)
	if symbol.kind == _Kind.AUTOLOAD:
		_add_all(r'"/root/', '[/:"]', IN_VALUE)
	for entry: _Entry in _model.entries.values() + _model.resources.values():
		var type := _type_of(entry) if entry.values else _Places.listed(null)
		for property: String in entry.values if type and type[0].outline else {}:
			var value := entry.values[property]
			var may_hold := value.text == name or value.text.contains('"%s"' % name)
			if may_hold and sources.member(type[0].outline, property) != null:
				add(_path, locate(_path, value.line, '=.*?"', '"'), _Role.STORED_VALUE, IN_VALUE)


func _add_all(before: String, after: String, doubt: String) -> void:
	for one in pattern(before, after).search_all(texts.of(_path)):
		add(_path, one.get_start(), _Role.STORED_VALUE, doubt)


func _type_of(entry: _Entry) -> Array[_ValueType]:
	if _model.resources.get(entry.path) == entry:
		return _Places.listed(members.of_resource(entry.path))
	return _node_at(symbol.places.view_of(_path), ".", entry.path)


func _node_at(view: _SceneView, from: String, path: String) -> Array[_ValueType]:
	var is_known := view != null and not path.begins_with(":unknown")
	return _Places.listed(
		members.of_node(view, view.follow(from, path)) if is_known else null
	)


func _names_it(path: String) -> bool:
	return path.split(":").slice(1).has(name)


static func _takes_action(type: _ValueType) -> bool:
	return type.native in ["InputEventAction", "TouchScreenButton"]
