@tool
extends "finder.gd"
## A symbol's uses outside GDScript and scenes: in the settings, in playtests and in C#.


const SETTINGS := "res://project.godot"
const SECTIONS: Dictionary[_Kind, String] = {
	_Kind.AUTOLOAD: "autoload", _Kind.GROUP: "global_group", _Kind.ACTION: "input"
}

static var _node_path := RegEx.create_from_string(r'"node_path"\s*:\s*("(?:[^"\\]|\\.)*")')


func search_settings() -> void:
	if SECTIONS.has(symbol.kind):
		var before := r'^\[%s\](?:(?!^\[)[\s\S])*?^[ \t]*"?' % SECTIONS[symbol.kind]
		add(SETTINGS, locate(SETTINGS, 1, before, r'"?[ \t]*='), _Role.DECLARES, "")


func search_playtest(path: String) -> void:
	var text := texts.of(path)
	match symbol.kind:
		_Kind.ACTION:
			for one in pattern(r'"action"\s*:\s*"', '"').search_all(text):
				add(path, one.get_start(), _Role.WRITES, "")
		_Kind.AUTOLOAD:
			for one in pattern('"@root/', '[/"]').search_all(text):
				add(path, one.get_start(), _Role.READS, "")
		_Kind.MEMBER:
			for one in pattern(r'"(?:property|signal)"\s*:\s*"', '[:"]').search_all(text):
				add(path, one.get_start(), _Role.READS, judge(_subject(path, one.get_start())))
			for one in pattern(r'"property"\s*:\s*"[^"]*:', '[:"]').search_all(text):
				add(path, one.get_start(), _Role.READS, UNKNOWN)


func search_csharp(path: String) -> void:
	for one in pattern('"', '"').search_all(texts.of(path)):
		add(path, one.get_start(), _Role.READS, "It is in a string of C#.")


# The node that the JSON object around this offset names.
func _subject(path: String, offset: int) -> Array[_ValueType]:
	var text := texts.of(path)
	var named := _node_path.search(text, text.rfind("{", offset), text.find("}", offset))
	var root := symbol.places.root_of(sources.index.last_played_scene(path))
	if named == null or root == null:
		return []
	var node := str(JSON.parse_string(named.get_string(1)))
	return symbol.places.follow([root], "/" + node.substr(1) if node.begins_with("@root") else node)
