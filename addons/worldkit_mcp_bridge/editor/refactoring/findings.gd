@tool
extends RefCounted
## A list of sites for a reply: each once, and no more than fit.

const Limits := preload("../../generated/limits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Page := preload("../../core/page.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Site := preload("../node_paths/path_use.gd")
const Syntax := preload("../../core/text/syntax.gd")
const _ValueSite := preload("../node_paths/value_use.gd")

const BYTES := 4000

var _root: Node
var _page := _Page.new(Limits.LISTED_REFERENCES, BYTES)
var _is_full := false
var _seen := {}
var _places := PackedStringArray()


## A site inside a resource is named after that resource.
static func property_of(site: _ValueSite, user: Node) -> String:
	if site.holder == user:
		return site.property
	var mixer := user as AnimationMixer
	if mixer != null and site.holder is Animation:
		return "%s:%s" % [mixer.find_animation(site.holder as Animation), site.property]
	return "%s:%s" % [site.holder.get_class(), site.property]


func _init(root: Node) -> void:
	_root = root


func count() -> int:
	return _seen.size()


## [param user] is a node that uses the site, and [param more] has further fields for the row.
func add(site: _Site, user: Node, more: Dictionary) -> void:
	var key: Variant = site
	if site is not _ValueSite:
		key = [site.file, site.line, site.path]
	if _seen.has(key):
		return
	_seen[key] = true
	if not _is_full:
		_list(_row(site, user).merged(more, true))


func add_row(row: Dictionary) -> void:
	_seen[row] = true
	if not _is_full:
		_list(row)


## The result fields: the rows under [param key], and their full number.
func to_data(key: String) -> Dictionary:
	return {key: _page.items, key + "_count": count()}


## The first few places, for a warning, which a batch passes on even where it cuts results.
func summary() -> String:
	var shown := _places.slice(0, 5)
	var more := count() - shown.size()
	return ", ".join(shown) + (" and %d more" % more if more > 0 else "")


func _list(row: Dictionary) -> void:
	_is_full = not _page.add(row)
	if row.has("line"):
		_places.append("%s:%d" % [row.get("file", "built-in script"), row.line])
	else:
		_places.append("%s of %s" % [row.get("property", row.get("signal")), row.node_path])


func _row(site: _Site, user: Node) -> Dictionary:
	var row := {"path": site.path}
	var value_site := site as _ValueSite
	var line := site.line
	if not site.file.is_empty() and (value_site == null or site.file != _root.scene_file_path):
		row.file = site.file
	if value_site != null:
		row.node_path = NodeLookup.path_of(_root, user)
		row.property = property_of(value_site, user)
		line = _line_in(site.file, site.path) if row.has("file") else 0
	if line > 0:
		row.line = line
	return row


static func _line_in(file: String, path: String) -> int:
	if not ResourceFormat.is_text(file):
		return 0
	var text := FileAccess.get_file_as_string(file)
	var at := text.find(var_to_str(NodePath(path)))
	return 0 if at < 0 else Syntax.line_at(text, at)
