@tool
extends RefCounted
## A site as one node uses it. A script or an animation that several nodes share has one
## reference for each of them.

const _Route := preload("../../core/paths/route.gd")
const _Site := preload("path_use.gd")
const _ValueSite := preload("value_use.gd")

var site: _Site
var user: Node
## Where it led when it was last followed.
var route: _Route

var _root: Node
var _start: Node


func _init(root: Node, used_site: _Site, using_node: Node, start: Node) -> void:
	_root = root
	site = used_site
	user = using_node
	_start = start


## False where the value is the node itself, which needs no mending.
func is_path() -> bool:
	return site is not _ValueSite or (site as _ValueSite).pointed == null


func follow() -> void:
	if is_path():
		route = _Route.new(_root, _start, site.climbs, site.path)
	else:
		route = _Route.new(_root, (site as _ValueSite).pointed, 0, "")
		if route.target != null:
			route.steps.append(route.target)


## Whether [param path] now leads where the site led, or at last to a node where that did not.
func is_served_by(path: String) -> bool:
	var trial := _Route.new(_root, _start, site.climbs, path)
	var is_same_end := trial.target == route.target and trial.rest == route.rest
	return is_same_end or (trial.is_complete() and not route.is_complete())


## The path that now leads where the site led, in the same style; empty if there is none.
func mended_path() -> String:
	var parts := PackedStringArray()
	var from := _Route.new(_root, _start, site.climbs, "").target
	if site.path.begins_with("/"):
		parts.append("/root/" + _root.name)
		from = _root
	if from == null:
		return ""
	var unique := route.unique
	if unique != null and (unique == route.target or unique.is_ancestor_of(route.target)):
		if from.get_node_or_null("%" + unique.name) != unique:
			parts.append(from.get_path_to(unique.owner))
		parts.append("%" + unique.name)
		from = unique
	if from != route.target or (parts.is_empty() and route.rest.is_empty()):
		parts.append(from.get_path_to(route.target))
	var members := site.path.find(":")
	return "/".join(parts + route.rest) + ("" if members < 0 else site.path.substr(members))
