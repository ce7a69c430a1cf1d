@tool
extends RefCounted
## Warns of theme names that nothing reads. A theme stores any type and item, since a project may
## have its own.

const _PropertyRef := preload("property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const KINDS: Dictionary[String, Theme.DataType] = {
	"colors": Theme.DATA_TYPE_COLOR,
	"constants": Theme.DATA_TYPE_CONSTANT,
	"fonts": Theme.DATA_TYPE_FONT,
	"font_sizes": Theme.DATA_TYPE_FONT_SIZE,
	"icons": Theme.DATA_TYPE_ICON,
	"styles": Theme.DATA_TYPE_STYLEBOX,
}
const VARIATION := "theme_type_variation"
const OVERRIDE := "theme_override_"

## Class → the "kind/item" of each override that its objects list.
static var _overrides: Dictionary[String, PackedStringArray] = {}
static var _families: Dictionary[String, Dictionary] = {}


## Call after all of a call's writes to [param object], since a later one may give a type its base.
static func check(object: Object, property_path: String, reply: _Reply) -> void:
	if property_path == VARIATION and (object is Control or object is Window):
		_check_variation(object as Node, reply)
	elif property_path.contains("/") and (object is Theme or property_path.contains(":")):
		var property := _PropertyRef.new(object, property_path, _Reply.new())
		if property.holder is Theme:
			_check_key(property.holder as Theme, property.name, reply)


static func reads_themes(type: String) -> bool:
	return ClassDB.class_exists(type) and ["Control", "Window"].any(_is_base_of.bind(type))


## Whether a control of this engine class may read an item such as "colors/font_color".
static func has_item(type: String, item: String) -> bool:
	# The default theme is quick to ask, but lacks some items that a control reads.
	if _family_items(type, _default_items).has(item):
		return true
	return _family_items(type, _listed_overrides).has(item)


## For a type that need not be a class.
static func has_default(type: String, item: String) -> bool:
	return _default_items(type).has(item)


## Whether the class lacks the item, and has one that differs only in its kind or by a letter.
static func is_slip(type: String, item: String) -> bool:
	if not reads_themes(type) or has_item(type, item):
		return false
	var likes := _likes(type, item)
	return not likes[0].is_empty() or not Wording.misspelt(item.get_file(), likes[1]).is_empty()


## For an item that the class lacks: a sentence with a leading space, or nothing.
static func hint(type: String, item: String) -> String:
	var likes := _likes(type, item)
	if likes[0]:
		return " Did you mean %s?" % likes[0][-1]
	return Wording.did_you_mean(item.get_file(), likes[1])


static func _check_key(theme: Theme, key: String, reply: _Reply) -> void:
	var themes: Array[Theme] = [theme]
	themes.append_array(_global_themes())
	var type := key.get_slice("/", 0)
	var item := key.trim_prefix(type + "/")
	var root := _root_type(type, themes)
	if not ClassDB.class_exists(root):
		var meant := Wording.misspelt(root, _known_types(themes))
		if meant and (root == type or item == "base_type"):
			var text := "%s: no control has the type %s, so Godot ignores this. Did you mean %s?"
			reply.warn(text % [key, root, meant])
	elif KINDS.has(item.get_slice("/", 0)) and reads_themes(root):
		_check_item(key, root, item, reply)


static func _check_item(key: String, type: String, item: String, reply: _Reply) -> void:
	# A variation may have items of its own, for a script to read.
	if not has_item(type, item) and (key.begins_with(type + "/") or is_slip(type, item)):
		var text := "%s: a %s has no such item, so only a script could use it.%s"
		reply.warn(text % [key, type, hint(type, item)])


# The set of items that [param list] gives for the class, its bases and its subclasses.
static func _family_items(type: String, list: Callable) -> Dictionary:
	var key := "%s %s" % [type, list.get_method()]
	if not _families.has(key):
		var family := ClassDB.get_inheriters_from_class(type)
		var ancestor := type
		while ancestor:
			family.append(ancestor)
			ancestor = ClassDB.get_parent_class(ancestor)
		_families[key] = {}
		for relative in family:
			for name: String in list.call(relative):
				_families[key][name] = true
	return _families[key]


# The items of the same name and another kind, and the names of those of the same kind.
static func _likes(type: String, item: String) -> Array[PackedStringArray]:
	var likes: Array[PackedStringArray] = [[], []]
	var known := _family_items(type, _default_items).merged(_family_items(type, _listed_overrides))
	for other: String in known:
		if other.get_file() == item.get_file():
			likes[0].append(other)
		elif other.get_base_dir() == item.get_base_dir():
			likes[1].append(other.get_file())
	return likes


# A name that no theme in sight has may still be in the theme of a scene that instances this one.
static func _check_variation(node: Node, reply: _Reply) -> void:
	var name := str(node.get(VARIATION))
	var themes := _global_themes()
	while node != null and node is not SubViewport:
		if node.get("theme") is Theme:
			themes.append(node.get("theme"))
		node = node.get_parent()
	if name.is_empty() or _root_type(name, themes) != name:
		return
	var meant := Wording.misspelt(name, _variations(themes))
	if meant:
		reply.warn("No theme here has the variation %s. Did you mean %s?" % [name, meant])
	elif themes.any(func(theme: Theme) -> bool: return name in theme.get_type_list()):
		var text := 'Godot ignores the variation %s until its theme has "%s/base_type".'
		reply.warn(text % [name, name])


# Where a chain of variations ends.
static func _root_type(type: String, themes: Array[Theme]) -> String:
	var chain := [type]
	for link: String in chain:
		for theme in themes:
			var base := str(theme.get_type_variation_base(link))
			if base and base not in chain:
				chain.append(base)
				break
	return chain[-1]


static func _global_themes() -> Array[Theme]:
	var themes: Array[Theme] = [ThemeDB.get_default_theme()]
	var path := str(ProjectSettings.get_setting("gui/theme/custom"))
	if path and ResourceLoader.exists(path, "Theme") and load(path) is Theme:
		themes.append(load(path))
	return themes


static func _variations(themes: Array[Theme]) -> PackedStringArray:
	var names := PackedStringArray()
	for theme in themes:
		for type in theme.get_type_list():
			if theme.get_type_variation_base(type):
				names.append(type)
	return names


static func _known_types(themes: Array[Theme]) -> PackedStringArray:
	var names := ThemeDB.get_default_theme().get_type_list() + _variations(themes)
	names.append("Control")
	names.append_array(ClassDB.get_inheriters_from_class("Control"))
	for entry in ProjectSettings.get_global_class_list():
		names.append(str(entry["class"]))
	return names


static func _is_base_of(base: String, type: String) -> bool:
	return ClassDB.is_parent_class(type, base)


static func _default_items(type: String) -> PackedStringArray:
	var items := PackedStringArray()
	for kind in KINDS:
		for name in ThemeDB.get_default_theme().get_theme_item_list(KINDS[kind], type):
			items.append(kind.path_join(name))
	return items


static func _listed_overrides(type: String) -> PackedStringArray:
	var is_for_games := ClassDB.class_get_api_type(type) == ClassDB.API_CORE
	if not (is_for_games and ClassDB.can_instantiate(type) and reads_themes(type)):
		return []
	if not _overrides.has(type):
		var node: Node = ClassDB.instantiate(type)
		var items := PackedStringArray()
		for info in node.get_property_list():
			if str(info.name).begins_with(OVERRIDE):
				items.append(str(info.name).trim_prefix(OVERRIDE))
		node.free()
		_overrides[type] = items
	return _overrides[type]
