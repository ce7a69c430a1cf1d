@tool
extends "../scripts/diagnostics.gd"
## What the compiler says of each script, kept until something changes that could alter it. That is
## the script's own text, or a declaration that it names in a script that it uses.

const GDScriptCompiler := preload("../scripts/gdscript_compiler.gd")
const LiveModels := preload("../code/live_models.gd")
const _LogBook := preload("../../shared/log_book.gd")
const _Outline := preload("../scripts/outline.gd")
const _Pace := preload("../../core/pace.gd")
const PathLiterals := preload("../files/path_literals.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Sources := preload("../code/sources.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const Uids := preload("../../core/uids.gd")
const _Users := preload("../code/users.gd")

## Settings that start so decide what compiles.
const SETTINGS: Array[String] = ["autoload/", "debug/gdscript/"]
## With more changed scripts, working out their users would take longer than it saves.
const MAX_FOLLOWED := 100

var _sources: _Sources
## By file: the diagnostics of all its scripts.
var _found: Dictionary[String, Array] = {}
## The set of files that were ever compiled.
var _tried := {}
## The set of files whose last result had errors. Anything may fix those.
var _failed := {}
## File → the names of its members that changed, until their users have been worked out.
var _changed_shapes: Dictionary[String, Array] = {}
var _changed_keys := {}
var _settings := []
## The scripts that [method compile_ahead] has yet to look at.
var _ahead: Variant
## Held, so that each is loaded once in a check.
var _loaded: Array[Resource] = []


func _init(sources: _Sources) -> void:
	_sources = sources
	sources.changed.connect(_on_changed)
	sources.shape_changed.connect(_on_shape_changed)


## The editor's templates for new scripts are no scripts themselves.
static func templates_folder() -> String:
	return TypedSettings.text("editor/script/templates_search_path").path_join("")


## Call after the sources were updated. [param is_first] says that this was their first reading,
## which is no change.
func forget_outdated(is_first: bool) -> void:
	_loaded.clear()
	if is_first:
		_settings = _current_settings()
		_changed_keys.clear()
		_changed_shapes.clear()
	_changed_keys.erase(_Sources.UNSEEN)
	if _changed_keys.has(_Sources.SETTINGS) and _settings != _current_settings():
		_settings = _current_settings()
		_found.clear()
	if _changed_shapes.size() > MAX_FOLLOWED:
		_found.clear()
	var users := _Users.new(_sources)
	var outdated := _failed.duplicate() if _changed_keys else {}
	for path: String in _changed_shapes if _found else {}:
		outdated.merge(users.of_members(path, _changed_shapes[path]))
	for key_name: String in _changed_keys if _found else {}:
		if key_name.begins_with(_Sources.CLASS):
			outdated.merge(users.with_name(key_name.trim_prefix(_Sources.CLASS)))
		elif key_name.begins_with(_Sources.FILE):
			outdated[key_name.trim_prefix(_Sources.FILE)] = true
			outdated.merge(users.preloading(key_name.trim_prefix(_Sources.FILE)))
	for path: String in outdated:
		_found.erase(path)
	_changed_shapes.clear()
	_changed_keys.clear()


## Null if it has to be compiled.
func of(path: String) -> Variant:
	return _found.get(path)


## Compiles the next wanted script as it is on disk. False if there is none.
func compile_ahead(pace: _Pace, is_wanted: Callable) -> bool:
	var tokens := _sources.index.last_tokens()
	if _ahead == null:
		_ahead = tokens.keys().filter(is_wanted)
	var waiting: Array = _ahead
	if waiting.is_empty():
		return false
	var path: String = waiting.pop_back()
	if not _sources.texts.has(path) and not path.begins_with(templates_folder()):
		await _compile(path, {path: tokens[path]}, pace)
	return true


## Of a script, or of a file's built-in ones. True if that has made others unknown.
func compile(path: String, pace: _Pace) -> bool:
	var scripts := {}
	for outline: _Outline in _sources.file_at(path).outlines.values():
		scripts[outline.path] = outline.tokens
	return await _compile(path, scripts, pace)


# [param scripts] maps the path of each to its tokens.
func _compile(path: String, scripts: Dictionary, pace: _Pace) -> bool:
	var found: Array[_Diagnostic] = []
	for script: String in scripts:
		var tokens: _ScriptTokens = scripts[script]
		await _load_uses(script, tokens, pace)
		if not await pace.pause_if_due():
			return false
		found.append_array(GDScriptCompiler.diagnose(script, tokens, true))
	var was_sound := _tried.has(path) and not _failed.erase(path)
	_tried[path] = true
	_found[path] = found
	if not found.any(is_error):
		return false
	_failed[path] = true
	# A script that can no longer be parsed takes its users along.
	var users := _Users.new(_sources).direct(path).filter(_is_sound) if was_sound else []
	for user: String in users:
		_found.erase(user)
	return not users.is_empty()


func _is_sound(path: String) -> bool:
	return _found.has(path) and not _failed.has(path)


func _on_changed(keys: Dictionary) -> void:
	_changed_keys.merge(keys)


func _on_shape_changed(path: String, names: Array) -> void:
	_changed_shapes[path] = _changed_shapes.get(path, []) + names


# Loads what the script needs to compile. The compiler would load all of it in one frame, and leave
# the scripts half loaded, where the editor misses later changes to them.
func _load_uses(path: String, tokens: _ScriptTokens, pace: _Pace) -> void:
	var used := Array(PathLiterals.preloads(path, tokens)).map(Uids.path_of)
	for name in tokens.firsts:
		if _sources.class_paths.has(name):
			used.append(_sources.class_paths[name])
	for file: String in used:
		if file == path or ResourceLoader.has_cached(file) or not FileAccess.file_exists(file):
			continue
		if not await pace.pause_if_due():
			return
		if file.get_extension() == "gd":
			_LogBook.keep_out(ResourceLoader.load.bind(file))
		else:
			_loaded.append(await LiveModels.load_on_thread(file, pace))


static func _current_settings() -> Array:
	var values := []
	for info in ProjectSettings.get_property_list():
		var name: String = info.name
		if SETTINGS.any(name.begins_with):
			values.append([name, str(ProjectSettings.get_setting(name))])
	return values
