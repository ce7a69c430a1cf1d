@tool
extends RefCounted
## Tells by a file's ending, in any letter case, whether Godot saved a resource or a scene in it,
## and in which of its two formats. Scripts, shaders and imported assets are no such files.

const SCENES: Array[String] = ["tscn", "scn"]
const TEXTS: Array[String] = ["tscn", "tres"]
## The editor lists these only mixed with the endings of assets, so a test holds this list to the
## engine's. Left out are "translation", which an importer writes, and "sample" and "tex", which
## mostly are other programs' text files.
const BINARIES: Array[String] = [
	"anim", "atlastex", "curvetex", "dpitex", "fontdata", "lmbake", "material", "mesh", "meshlib",
	"meshtex", "mp3str", "multimesh", "occ", "oggvorbisstr", "phymat", "repl", "res", "scn",
	"shape", "stylebox", "theme",
]


static func is_resource_or_scene(path: String) -> bool:
	return is_text(path) or is_binary(path)


static func is_resource(path: String) -> bool:
	return is_resource_or_scene(path) and not is_scene(path)


static func is_scene(path: String) -> bool:
	return path.get_extension().to_lower() in SCENES


static func is_text(path: String) -> bool:
	return path.get_extension().to_lower() in TEXTS


static func is_binary(path: String) -> bool:
	return path.get_extension().to_lower() in BINARIES


## Whether Godot may load the file as a scene, as it also does a .res or an imported model.
static func may_load_as_scene(path: String) -> bool:
	var extensions := ResourceLoader.get_recognized_extensions_for_type("PackedScene")
	return extensions.has(path.get_extension().to_lower())
