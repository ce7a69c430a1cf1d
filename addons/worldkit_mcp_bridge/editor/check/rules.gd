@tool
extends "../scripts/diagnostics.gd"
## What all rules have: the project, and a list to add findings to.

const Facts := preload("../code/facts.gd")
const _Members := preload("../code/members.gd")
const _Places := preload("../code/places.gd")
const _Rules := preload("rules.gd")
const _SceneModel := preload("../code/scene_model.gd")
const _SceneView := preload("../code/scene_view.gd")
const _Sources := preload("../code/sources.gd")
const _ValueType := preload("../code/value_type.gd")

## Such a fault shows only if that part is used, and a project uses few parts of most addons.
const ON_USE: Array[_Kind] = [
	_Kind.ANIMATION, _Kind.ARGUMENTS, _Kind.CONNECTION, _Kind.MEMBER, _Kind.PROPERTY, _Kind.STATE
]

var sources: _Sources
var members: _Members
var places: _Places
## The file that findings are about, unless one says otherwise.
var file: String
var found: Array[_Diagnostic] = []


## [param with] is the project, or other rules to share everything with.
func _init(with: RefCounted, path := "") -> void:
	var other := with as _Rules
	sources = with if other == null else other.sources
	members = _Members.new(sources) if other == null else other.members
	places = _Places.new(members) if other == null else other.places
	file = path if path else other.file
	found = found if other == null else other.found


## [param cause] is what the finding is about, if a change to its file may be to blame.
func report(
	is_certain: bool, kind: _Kind, line: int, text: String, cause: _ValueType = null
) -> void:
	var is_error_here := is_certain and not (kind in ON_USE and file.begins_with(ADDONS))
	var make := error if is_error_here else warning
	found.append(make.call(kind, file, line, text))
	if cause != null:
		var script := "" if cause.outline == null else cause.outline.path
		found[-1].set_meta(CAUSES, [script, "" if cause.view == null else cause.view.model.path])


## Whether any code in the project makes such a thing, with this name or with one that it works out.
func is_made(kind: String, name: String) -> bool:
	return sources.has_fact("%s%s/%s" % [Facts.MAKES, kind, name])


static func named(node: String) -> String:
	return "the root" if node == "." else node
