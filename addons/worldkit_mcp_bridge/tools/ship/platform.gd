@tool
extends RefCounted
## One of the platforms that Godot itself exports to.

const _Platform := preload("platform.gd")

## By its name in a presets file: the engine's class, and the extensions of a build, the usual one
## first.
const KNOWN := {
	"Linux": ["LinuxBSD", ["x86_64", "x86_32", "arm64", "arm32", "rv64", "bin", "zip", ""]],
	"Windows Desktop": ["Windows", ["exe", "zip"]],
	"macOS": ["MacOS", ["app", "zip", "dmg"]],
	"Web": ["Web", ["html"]],
	"Android": ["Android", ["apk", "aab"]],
	"iOS": ["IOS", ["ipa", "xcodeproj"]],
	"visionOS": ["VisionOS", ["ipa", "xcodeproj"]],
}
const OLD_NAMES := {"Linux/X11": "Linux"}

var name: String
## As [method OS.get_name] calls it.
var system: String
var extensions: PackedStringArray

var _defaults: EditorExportPreset


## Null for any other, such as a plugin's.
static func named(stored_name: String) -> _Platform:
	var current: String = OLD_NAMES.get(stored_name, stored_name)
	return new(current) if KNOWN.has(current) else null


## The stored name for one that a client gave; empty if there is none.
static func spelled(given: String) -> String:
	for known: String in KNOWN:
		if given.to_lower() in [known.to_lower(), known.get_slice(" ", 0).to_lower()]:
			return known
	return ""


func _init(known_name: String) -> void:
	name = known_name
	system = name.get_slice(" ", 0)
	extensions = KNOWN[name][1]


## A preset with the engine's options and their defaults. Setting one would make the editor save.
func defaults() -> EditorExportPreset:
	if _defaults == null:
		var type := "EditorExportPlatform%s" % KNOWN[name][0]
		var exporter: EditorExportPlatform = ClassDB.instantiate(type)
		_defaults = exporter.create_preset()
	return _defaults
