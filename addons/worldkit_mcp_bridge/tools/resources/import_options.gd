@tool
extends RefCounted
## Changes the options in assets' `.import` files. Undo sets the old values again rather than the
## old bytes, since every import rewrites the file.

const _Change := preload("../../core/change.gd")
const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Journal := preload("../../core/journal.gd")
const _NamedValue := preload("../../generated/types/named_value.gd")
const _Outlook := preload("../../core/outlook.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const SizeCheck := preload("../../shared/sizes/size_check.gd")
const SizeRules := preload("../../shared/sizes/size_rules.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

const IMPORTER := "importer"


## [param assets] have been imported before, which is how their options are known.
static func apply(
	assets: PackedStringArray, options: Array[_NamedValue], request: _Request
) -> bool:
	var is_importer := func(entry: _NamedValue) -> bool: return entry.name == IMPORTER
	var others := options.filter(func(entry: _NamedValue) -> bool: return entry.name != IMPORTER)
	# The importer decides which other options there are.
	for group: Array in [options.filter(is_importer), others]:
		if not group.is_empty() and not await _apply_group(assets, group, request):
			return false
	return true


static func _apply_group(assets: PackedStringArray, group: Array, request: _Request) -> bool:
	var before := {}
	var after := {}
	for path in assets:
		var values := _values(path)
		var changed := _with_options(path, group, request)
		if request.failed or not FileEdits.check_writable(path + ".import", request):
			return false
		# Undo leaves the other options as it finds them, unless they go with the importer.
		for name: String in values.keys() if changed[IMPORTER] == values[IMPORTER] else []:
			if Equality.exact(changed[name], values[name]):
				changed.erase(name)
				values.erase(name)
		if changed:
			before[path] = values
			after[path] = changed
	if after.is_empty():
		return true
	request.journal.record(_restore.bind(after), _restore.bind(before))
	request.journal.guard(_foresee.bind(before, after))
	for path: String in after:
		var sides: Array[Dictionary] = [before[path], after[path]]
		var change := request.journal.notes.of_file(_Change._Kind.IMPORT, path + ".import")
		request.journal.notes.fill(change, sides[0], sides[1])
	_write(after, request)
	if request.failed or not await FileSync.take_in(PackedStringArray(after.keys()), request):
		return false
	for path: String in after:
		if IMPORTER in after[path] and _values(path)[IMPORTER] != after[path][IMPORTER]:
			var text := 'No importer %s takes %s. Try "texture", "image", "keep" or "skip".'
			request.fail(Codes.INVALID_VALUE, text % [Wording.quoted(after[path][IMPORTER]), path])
	return not request.failed


static func _values(path: String) -> Dictionary:
	var importer: String = Imports.config(path).get_value("remap", IMPORTER, "")
	return Imports.options(path).merged({IMPORTER: importer})


static func _with_options(path: String, options: Array, reply: _Reply) -> Dictionary:
	var values := _values(path)
	for entry: _NamedValue in options:
		var name := entry.name
		if not values.has(name):
			var hint := Wording.did_you_mean(name, PackedStringArray(values.keys()))
			var text := "%s has no import option %s.%s godot_read_resource lists them."
			reply.fail(Codes.PROPERTY_NOT_FOUND, text % [path, Wording.quoted(name), hint])
			return {}
		var slot := _Slot.new({"type": typeof(values[name])})
		values[name] = _Decoder.new(null, reply).decode(entry.value, slot, name, values[name])
		_check_paths(name, values[name], reply)
	if not reply.failed:
		var before := _values(path)
		before.image = _unscaled_size(path, before)
		SizeCheck.allows_values(SizeRules.IMPORT_OPTIONS, before, values, reply)
	return values


# Of an SVG, which is drawn at the size that its options ask for.
static func _unscaled_size(path: String, values: Dictionary) -> Vector2:
	var scale: float = values.get("svg/scale", values.get("base_scale", 0.0))
	var texture := load(path) as Texture2D if scale > 0 and ResourceLoader.exists(path) else null
	return Vector2.ONE if texture == null else texture.get_size() / scale


# Importers read and write the files that their options name.
static func _check_paths(key: String, value: Variant, reply: _Reply) -> void:
	if value is Dictionary or value is Array:
		for inner: Variant in value:
			_check_paths(str(inner), value[inner] if value is Dictionary else inner, reply)
	elif value is String and value != "":
		if key.ends_with("path") or str(value).is_absolute_path() or str(value).contains(".."):
			ProjectPaths.resolve(str(value), reply)


static func _foresee(outlook: _Outlook, before: Dictionary, after: Dictionary) -> void:
	for path: String in after:
		if not FileAccess.file_exists(path):
			outlook.obstacles.append("%s was deleted or moved since." % path)
			continue
		outlook.edited.append(path + ".import")
		var values := _values(path)
		var left: Dictionary = before[path] if outlook.is_redo else after[path]
		for name: String in left:
			# An import adds to the options of a scene's parts.
			if not is_same(before[path][name], after[path][name]) and left[name] is not Dictionary:
				var is_as_left := Equality.close(values.get(name), left[name])
				outlook.replace_value("%s of %s" % [name, path], is_as_left)


static func _restore(values_by_path: Dictionary) -> String:
	var reply := _Reply.new()
	_write(values_by_path, reply)
	FileSync.take_in_soon(PackedStringArray(values_by_path.keys()))
	return reply.message


static func _write(values_by_path: Dictionary, reply: _Reply) -> void:
	for path: String in values_by_path.keys().filter(FileAccess.file_exists):
		var wanted: Dictionary = values_by_path[path]
		if _values(path).merged(wanted, true) == _values(path):
			continue
		var config := Imports.config(path)
		for name: String in wanted:
			var section := "remap" if name == IMPORTER else "params"
			config.set_value(section, name, wanted[name])
		var bytes := config.encode_to_text().to_utf8_buffer()
		FileEdits.write(_Journal.new(), path + ".import", bytes, reply)
		Imports.mark_pending(path)
