@tool
extends RefCounted
## Keeps file paths inside the project. Every path from a client goes through [method resolve].

const Codes := preload("../generated/codes.gd")
const Protocol := preload("../generated/protocol.gd")
const _Reply := preload("reply.gd")
const Spelling := preload("spelling.gd")
const Uids := preload("uids.gd")
const Validator := preload("validator.gd")
const Wording := preload("wording.gd")

const MAX_LINKS := 40
const OUTSIDE := ".."
const OFF_LIMITS: Array[String] = [".godot", ".git"]


## The res:// form of a res:// or uid:// path that tools may touch, spelt as on disk. The file need
## not exist.
static func resolve(given: String, reply: _Reply) -> String:
	if not Validator.check_format(given, "file_path", reply, Wording.quoted(given)):
		return ""
	var path := Uids.path_of(given)
	if path.begins_with("uid://"):
		reply.fail(Codes.FILE_NOT_FOUND, "No file has %s. Use its res:// path." % given)
		return ""
	var asked := "res://" + path.trim_prefix("res://").trim_suffix("/")
	path = Spelling.on_disk(asked)
	if real_inside(path) == OUTSIDE:
		reply.fail(Codes.INVALID_PATH, "%s leads out of the project through a link." % path)
	elif not is_allowed(path):
		var places := ".godot/, .git/ and %s/" % Protocol.ADDON_FOLDER
		reply.fail(Codes.INVALID_PATH, "%s is off limits, like all in %s." % [path, places])
	elif path != asked:
		var text := "%s is %s on this disk. Spell it so: an exported game minds the case."
		reply.warn(text % [asked, path])
	return "" if reply.failed else path


## As [method resolve], for where [param from] moves to. Its own name may get another case.
static func resolve_destination(given: String, from: String, reply: _Reply) -> String:
	var recased := from.get_base_dir().path_join(given.trim_suffix("/").get_file())
	if Spelling.is_recasing(from, recased) and resolve(given, _Reply.new()) == from:
		return recased
	return resolve(given, reply)


## As [method resolve], for a file that must exist.
static func resolve_file(given: String, reply: _Reply) -> String:
	var path := resolve(given, reply)
	if reply.failed or FileAccess.file_exists(path):
		return path
	if DirAccess.dir_exists_absolute(path):
		reply.fail(Codes.INVALID_PATH, "%s is a folder. Name a file." % path)
	var folder := DirAccess.open(path.get_base_dir())
	var hint := "" if folder == null else Wording.did_you_mean(path.get_file(), folder.get_files())
	var text := "There is no file %s.%s" % [path, hint if hint else " Check the path."]
	reply.fail(Codes.FILE_NOT_FOUND, text)
	return ""


## As [method resolve], for a file or folder that must exist.
static func resolve_existing(given: String, reply: _Reply) -> String:
	var path := resolve(given, reply)
	var is_settled := reply.failed or DirAccess.dir_exists_absolute(path)
	return path if is_settled else resolve_file(path, reply)


static func is_within(path: String, file_or_folder: String) -> bool:
	return path == file_or_folder or path.begins_with(file_or_folder.path_join(""))


## For a res:// path that the addon found by itself, such as that of a sidecar file.
static func is_allowed(path: String) -> bool:
	var real := real_inside(path)
	return real != OUTSIDE and not is_off_limits(path) and not is_off_limits(real)


## Goes by the spelling alone. Some file systems ignore case, and trailing dots.
static func is_off_limits(path: String) -> bool:
	var parts := PackedStringArray()
	for part in path.trim_prefix("res://").to_lower().split("/", false):
		parts.append(part.rstrip(". "))
		if parts[-1] in OFF_LIMITS:
			return true
	return "/".join(parts.slice(0, 2)) == Protocol.ADDON_FOLDER


## Such a file says which programs an assistant's client runs, and with what access, so no tool may
## write one. False, with the failure recorded, if this is one.
static func check_no_client_config(path: String, reply: _Reply) -> bool:
	for spelling: String in [path, real_inside(path)]:
		var parts := Array(spelling.to_lower().split("/", false))
		var plain := "/".join(parts.map(func(part: String) -> String: return part.rstrip(". ")))
		if Validator.has_format(plain, "client_config"):
			var text := "%s is an MCP client's config, which only the user may change. Ask them."
			reply.fail(Codes.ACCESS_DENIED, text % path)
			return false
	return true


## Use this and not [method DirAccess.is_link], which on Windows is true for any reparse point, such
## as a file or folder that OneDrive keeps. [param access] is any, and [param path] is absolute.
static func is_link(path: String, access: DirAccess) -> bool:
	if not access.is_link(path):
		return false
	var absolute := ProjectSettings.globalize_path(path).trim_suffix("/")
	return _leads_elsewhere(real_path(absolute.get_base_dir()) + "/" + absolute.get_file(), access)


static func real_root() -> String:
	return real_path(ProjectSettings.globalize_path("res://"))


## An absolute path with every link resolved; empty if the links form a loop.
static func real_path(absolute: String) -> String:
	var files := DirAccess.open("res://")
	var ahead := Array(absolute.replace("\\", "/").split("/"))
	var real: String = ahead.pop_front()
	var links := 0
	while not ahead.is_empty():
		var part: String = ahead.pop_front()
		if part == "..":
			real = real.left(maxi(real.rfind("/"), 0))
		elif part.is_empty() or part == ".":
			continue
		elif not _leads_elsewhere(real + "/" + part, files):
			real += "/" + part
		else:
			links += 1
			if links > MAX_LINKS:
				return ""
			var target := _target_of(real + "/" + part, files)
			ahead = Array(target.split("/")) + ahead
			if target.is_absolute_path():
				real = ahead.pop_front()
	return "/" + real if absolute.begins_with("//") else real


## Where a res:// path really leads, relative to the project and ending in "/"; or OUTSIDE.
static func real_inside(path: String) -> String:
	var root := real_root().path_join("")
	var real := real_path(root + path.trim_prefix("res://")).path_join("")
	return real.trim_prefix(root) if real.begins_with(root) else OUTSIDE


# A reparse point that is no link gives its own path as its target. The folder has to be a real one.
static func _leads_elsewhere(path: String, access: DirAccess) -> bool:
	if not access.is_link(path):
		return false
	var target := _target_of(path, access)
	return target != path and not (OS.get_name() == "Windows" and target.nocasecmp_to(path) == 0)


# For a link that it cannot open, Windows gives a path that starts with //?/, and so is outside.
static func _target_of(link: String, access: DirAccess) -> String:
	var target := access.read_link(link).replace("\\", "/")
	var is_on_share := OS.get_name() == "Windows" and target.begins_with("UNC/")
	return "/" + target.trim_prefix("UNC") if is_on_share else target
