@tool
extends RefCounted
## Every reference in a scene, by the nodes that it relies on. The scene is read once, and after
## that a question costs only as much as its answer.

const _Reference := preload("node_link.gd")
const _ScriptPaths := preload("script_uses.gd")
const _Site := preload("path_use.gd")
const _ValueSite := preload("value_use.gd")
const ValueSites := preload("value_uses.gd")

var scripts: Dictionary[Script, _ScriptPaths] = {}

var _root: Node
var _values := ValueSites.new()
var _value_sites: Dictionary[String, _ValueSite] = {}
## These three hold sets of references. Those that wait are under the node and the name at which
## their path ends for now.
var _by_step: Dictionary[Node, Dictionary] = {}
var _by_site: Dictionary[_Site, Dictionary] = {}
var _waiting: Dictionary[String, Dictionary] = {}
var _by_user: Dictionary[Node, Array] = {}
## Name → the sites that have it in a path whose start is unknown.
var _unanchored: Dictionary[String, Array] = {}


func _init(root: Node) -> void:
	_root = root


## Takes in what the nodes hold now, in place of what they held.
func read(nodes: Array[Node]) -> void:
	_values.forget_resources()
	var outdated: Array[_Reference] = []
	for node in nodes:
		forget(node)
		_values.visit(node, _add_value.bind(node, outdated))
		var script: Script = node.get_script()
		while script is GDScript:
			for site in _paths_of(script).sites:
				if site.obstacle.is_empty():
					_listed(_by_user, node).append(add(site, node, node))
			script = script.get_base_script()
	for ref in outdated:
		if _by_site[ref.site].has(ref):
			refollow(ref)


func add(site: _Site, user: Node, start: Node) -> _Reference:
	var ref := _Reference.new(_root, site, user, start)
	_by_site.get_or_add(site, {})[ref] = true
	_file(ref)
	return ref


func forget(user: Node) -> void:
	for ref: _Reference in _by_user.get(user, []):
		_unfile(ref)
		_by_site[ref.site].erase(ref)
	_by_user.erase(user)


func refollow(ref: _Reference) -> void:
	_unfile(ref)
	_file(ref)


## The references that rely on any of [param nodes], which are in tree order.
func relying_on(nodes: Array[Node]) -> Array[_Reference]:
	var ancestors: Array[Node] = []
	var above := nodes[0]
	while above != _root:
		above = above.get_parent()
		ancestors.push_front(above)
	for node: Node in ancestors + nodes:
		_wake(node)
	var found := {}
	for node in nodes:
		if _by_step.has(node):
			found.merge(_by_step[node])
	return Array(found.keys(), TYPE_OBJECT, &"RefCounted", _Reference)


func users_of(site: _Site) -> Array[_Reference]:
	return Array(_by_site[site].keys(), TYPE_OBJECT, &"RefCounted", _Reference)


## The references that ask for %[param name], which no node has.
func missing_unique(name: String) -> Array:
	return _waiting["%" + name].keys() if _waiting.has("%" + name) else []


func unanchored(name: String) -> Array:
	return _unanchored.get(name, [])


func _add_value(found: _ValueSite, start: Node, user: Node, outdated: Array[_Reference]) -> void:
	var site: _ValueSite = _value_sites.get_or_add(found.key(), found)
	if site.path != found.path or site.pointed != found.pointed:
		site.path = found.path
		site.pointed = found.pointed
		outdated.append_array(users_of(site))
	_listed(_by_user, user).append(add(site, user, start))


func _paths_of(script: Script) -> _ScriptPaths:
	if not scripts.has(script):
		scripts[script] = _ScriptPaths.new(script)
		for site in scripts[script].sites:
			if not site.obstacle.is_empty():
				for name in site.path.get_slice(":", 0).split("/", false):
					_listed(_unanchored, name).append(site)
	return scripts[script]


# A path that led nowhere may lead to a node that has been made, moved or renamed since.
func _wake(node: Node) -> void:
	for key: String in [_key(node.get_parent(), node.name), _key(null, "%" + node.name)]:
		if _waiting.has(key):
			for ref: _Reference in _waiting[key].keys():
				refollow(ref)


func _file(ref: _Reference) -> void:
	ref.follow()
	var route := ref.route
	for step in route.steps:
		_by_step.get_or_add(step, {})[ref] = true
	if route.target != null and not route.rest.is_empty():
		_waiting.get_or_add(_key(route.target, route.rest[0]), {})[ref] = true


func _unfile(ref: _Reference) -> void:
	var route := ref.route
	for step in route.steps:
		_by_step[step].erase(ref)
	if route.target != null and not route.rest.is_empty():
		_waiting[_key(route.target, route.rest[0])].erase(ref)


static func _key(parent: Node, name: String) -> String:
	return name if name.begins_with("%") else "%d/%s" % [parent.get_instance_id(), name]


static func _listed(lists: Dictionary, key: Variant) -> Array:
	return lists.get_or_add(key, [])
