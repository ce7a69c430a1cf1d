@tool
extends RefCounted
## Gives copied files uids of their own. Godot loads by uid before path, so a copy that kept its
## original's would be loaded in its place. Only the uids change.

const Disk := preload("../../core/disk.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const TextFiles := preload("../files/text_files.gd")
const Wording := preload("../../core/wording.gd")


## [param copies] maps each to its original. Where one of [param changed] names a copy by its path,
## the uid beside that follows.
static func give_own_uids(
	copies: Dictionary[String, String], changed: PackedStringArray, reply: _Reply
) -> void:
	var new_uids: Dictionary[String, String] = {}
	for copy in copies:
		var uid := ResourceUID.create_id()
		var error := set_uid_in(_holder_of_uid(copy), uid)
		if error == OK:
			new_uids[copy] = ResourceUID.id_to_text(uid)
			ResourceUID.add_id(uid, copy)
		else:
			var text := "%s has the uid of %s, and Godot loads only one of them. %s"
			reply.warn(text % [copy, copies[copy], Disk.explain(copy, error)])
	if new_uids.is_empty():
		return
	var still_used := {}
	for path: String in Array(changed).filter(ResourceFormat.is_text):
		if FileAccess.file_exists(path) and TextFiles.is_utf8(path):
			var scene := _SceneText.read(path)
			var text := _with_uids(scene, new_uids)
			if text != scene.text and Disk.write(path, text.to_utf8_buffer()) != OK:
				reply.warn("%s could not be written, and names copies by their old uids." % path)
			for used: String in scene.sections_of("ext_resource").map(scene.written_path):
				if copies.has(path) and copies.find_key(used) != null:
					still_used[used] = true
	var told := "Copies had a duplicate uid, and got one of their own: %s."
	told %= Wording.listed(new_uids.keys(), 5)
	if still_used:
		told += " They still use the originals %s, as their text says."
		told %= Wording.listed(still_used.keys(), 5)
	reply.warn(told)


## [param holder] is a scene, a resource or a sidecar file.
static func set_uid_in(holder: String, uid: int) -> Error:
	if ResourceFormat.is_binary(holder):
		return Disk.set_uid(holder, uid)
	if not TextFiles.is_utf8(holder) or Disk.is_read_only(holder):
		return ERR_FILE_CANT_WRITE
	var bytes := FileAccess.get_file_as_bytes(holder)
	var text := bytes.get_string_from_utf8()
	text = RegEx.create_from_string(r"uid://\w*").sub(text, ResourceUID.id_to_text(uid))
	return Disk.write(holder, TextFiles.bom_of(bytes) + text.to_utf8_buffer())


# The text with [param new_uids], by path, in its external resources.
static func _with_uids(scene: _SceneText, new_uids: Dictionary[String, String]) -> String:
	var text := scene.text
	var sections := scene.sections_of("ext_resource")
	sections.reverse()
	for section: _SceneText._Section in sections:
		var file := scene.written_path(section)
		var uid := scene.attribute_value(section, "uid")
		if uid != null and new_uids.has(file):
			text = text.left(uid.start) + '"%s"' % new_uids[file] + text.substr(uid.end)
	return text


static func _holder_of_uid(path: String) -> String:
	if ResourceFormat.is_resource_or_scene(path):
		return path
	return [path + ".import", path + ".uid", path].filter(FileAccess.file_exists)[0]
