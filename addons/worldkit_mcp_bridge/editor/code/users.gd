@tool
extends RefCounted
## Which files depend on a file, or on some of a script's members. It may name too many, never too
## few.

const _ClassMember := preload("../scripts/class_member.gd")
const Facts := preload("facts.gd")
const _Outline := preload("../scripts/outline.gd")
const _Sources := preload("sources.gd")

var _sources: _Sources


func _init(sources: _Sources) -> void:
	_sources = sources


## The files that load it, or name it as a class or an autoload.
func direct(path: String) -> Array:
	var found := _sources.providers(Facts.USES + path)
	for name: String in _global_names(path):
		found.append_array(_sources.providers(Facts.NAME + name))
	return found


## The set of those, their users and so on, with the file itself.
func all(path: String) -> Dictionary:
	var found := {path: true}
	var files := [path]
	for file: String in files:
		for user: String in direct(file):
			if not found.has(user):
				found[user] = true
				files.append(user)
	return found


## As a set. Of a script, only its being there counts, since its shapes tell of the rest.
func preloading(path: String) -> Dictionary:
	if path.get_extension() == "gd":
		return {}
	return _as_set(_sources.providers(Facts.USES + path))


func with_name(name: String) -> Dictionary:
	return _as_set(_sources.providers(Facts.NAME + name))


## The set of files whose code may compile otherwise once these members of a script have changed. An
## empty name is the script's heading, which all its members depend on.
func of_members(path: String, members: Array) -> Dictionary:
	var names := members.filter(func(name: String) -> bool: return not name.is_empty())
	var is_named := func(name: String) -> bool:
		return _sources.providers(Facts.NAME + name) not in [[], [path]]
	if not members.has("") and not names.any(is_named):
		return {}
	var reach := all(path)
	if members.has(""):
		return reach
	var found := {}
	for name: String in names:
		for file: String in _sources.providers(Facts.NAME + name):
			if not reach.has(file):
				continue
			found[file] = true
			# A declaration that names a changed member may have changed its type with it.
			for outline in _sources.outlines_in(file):
				for member in outline.members:
					if member.name and member.name not in names and _depends_on(member, name):
						names.append(member.name)
	return found


# A declared type stays what it is, whatever value follows it, unless the name is part of that type.
static func _depends_on(member: _ClassMember, name: String) -> bool:
	var text := member.type
	for parameter in member.parameters:
		text += " " + parameter.type
	if member.kind in ["constant", "enum", "class"] or member.declaration().contains(":="):
		text = member.declaration()
	return text.contains(name) and RegEx.create_from_string(r"\b%s\b" % name).search(text) != null


func _global_names(path: String) -> Array:
	var outline := _sources.of(path) if path.get_extension() == "gd" else null as _Outline
	var names := [] if outline == null or not outline.global_name else [outline.global_name]
	for name in _sources.autoloads:
		if _sources.autoloads[name] == path:
			names.append(name)
	return names


static func _as_set(files: Array) -> Dictionary:
	var found := {}
	for file: String in files:
		found[file] = true
	return found
