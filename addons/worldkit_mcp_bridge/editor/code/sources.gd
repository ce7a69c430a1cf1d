@tool
extends "../scripts/outlines.gd"
## All scripts, scenes and resources of the project as the editor holds them, kept from call to
## call. It notes what each piece of work asks for, so that work is redone only if that has changed.

## Each of [param keys] is one that [member reads] may have.
signal changed(keys: Dictionary)
## [param names] are the members whose saved declarations differ; an empty one is the heading.
signal shape_changed(path: String, names: Array)

const _ChangeSearch := preload("change_search.gd")
const EngineMembers := preload("engine_members.gd")
const _Facts := preload("facts.gd")
const _FileIndex := preload("../files/file_index.gd")
const LiveModels := preload("live_models.gd")
const _Pace := preload("../../core/pace.gd")
const Protocol := preload("../../generated/protocol.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneTabs := preload("../internals/scene_tabs.gd")
const _SourceFile := preload("source_file.gd")
const _Task := preload("../state/task.gd")
const _UidTable := preload("../intake/uid_table.gd")

## Keys beside those of facts and shapes. The first two are followed by a path or a name.
const FILE := "file:"
const CLASS := "class:"
const FILE_LIST := "files"
const SETTINGS := "settings"
const SHADERS := "shaders"
## Of something that no scan sees, so it counts as changed each time.
const UNSEEN := "unseen"
## In [member wanted]: the members of all the engine's classes.
const ENGINE := "engine"
## What a scripted playtest's `game` is. Its text is read, since only a game may load it.
const GAME := Protocol.ADDON_PATH + "probe/playtests/game.gd"
## Files that a worker reads between two looks at the time.
const FILES_AT_ONCE := 100

var index: _FileIndex
## The set of keys that were asked for since this was last replaced.
var reads := {}
## The set of binary files that were asked for, and are not loaded yet.
var wanted := {}
## Name → the file.
var autoloads: Dictionary[String, String] = {}
## The scenes with unsaved edits, by path.
var unsaved_roots := {}

var _search: _ChangeSearch
var _files: Dictionary[String, _SourceFile] = {}
## A fact's key → the set of files that have it.
var _providers: Dictionary[String, Dictionary] = {}
## The files that changed and are not read yet, as a set.
var _due := {}
var _spellings: Dictionary[String, String] = {}
## Kept for one piece of work only, so that each notes what a lineage rests on.
var _lineages: Dictionary[_Outline, Array] = {}
## Of [constant GAME] and the scripts beside it, which are no files of the project.
var _game_outlines: Dictionary[String, _Outline] = {}
var _user: _Task


func _init(file_index: _FileIndex, tabs: _SceneTabs, uids: _UidTable) -> void:
	index = file_index
	_search = _ChangeSearch.new(tabs, uids)


## One task at a time may update and ask, until it has finished or calls [method release].
func acquire(task: _Task) -> bool:
	var is_free := func() -> bool: return _user in [null, task] or _user.is_finished
	if not await task.wait_until(is_free, "another call that reads the project"):
		return false
	_user = task
	return true


func release(task: _Task) -> void:
	if _user == task:
		_user = null


## For the updates until the next call: a scene whose edits have not been committed, or null.
func count_as_unsaved(root: Node) -> void:
	_search.being_edited = root


## Reads what has changed. [param drafts] stand in for their files' texts until the next update.
## False if the task failed or [param until_msec] came first; what was read by then is kept.
## [param meanwhile] is as for [method Pace.run_on_thread].
func update(
	task: _Task, drafts := {}, until_msec := _Task.NO_DEADLINE, meanwhile := Callable()
) -> bool:
	if not await index.scan_in_background(task):
		return false
	var pace := _Pace.new(task.next_frame, "the project to be read", _Pace.LONG_SLICE_USEC)
	texts = TextFiles.unsaved_texts()
	texts.merge(drafts, true)
	var keys := {UNSEEN: true}
	_note_classes(keys)
	_due.merge(_search.find(index.last_scan(), texts, _files))
	unsaved_roots = _search.unsaved_roots
	if _search.have_settings_changed:
		keys[SETTINGS] = true
	if _search.has_list_changed or _search.have_settings_changed:
		keys[FILE_LIST] = true
		autoloads = _FileIndex.autoloads()
	_outlines.clear()
	start_work()
	changed.emit(keys)
	while _due and not task.failed and Time.get_ticks_msec() < until_msec:
		await _read_some(pace, meanwhile)
	return _due.is_empty() and not task.failed


## Loads the files in [member wanted], after which the work that wanted them has to be redone.
func load_wanted(pace: _Pace) -> void:
	if wanted.erase(ENGINE):
		var lists := []
		await pace.run_on_thread(func() -> void: lists.append(EngineMembers.list_all_classes()))
		var declarers: Dictionary = lists[0]
		EngineMembers.learn_all_classes(declarers)
	for path: String in wanted.keys():
		var file := _SourceFile.new(path, texts)
		file.model = await LiveModels.of_file(path, pace)
		# Without facts, which would depend on what happens to have been asked for.
		file.is_loaded = true
		if _files.has(path):
			_files[path] = file
	wanted.clear()


## Starts a new set of [member reads].
func start_work() -> void:
	reads = {}
	_lineages.clear()


func lineage_of(first: _Outline) -> Array[_Outline]:
	if not _lineages.has(first):
		# What is worked out inside a circle of names is cut short.
		if _depth > 0:
			return super(first)
		_lineages[first] = super(first)
	return _lineages[first]


## Whether an engine class that is or extends [param type] declares the name. True until those have
## been listed.
func is_in_engine(type: String, name: String) -> bool:
	if not EngineMembers.knows_all_classes():
		wanted[ENGINE] = true
	return wanted.has(ENGINE) or EngineMembers.is_in_subclass(type, name)


func all_files() -> PackedStringArray:
	return _files.keys()


## Null if the project has no such file.
func file_at(path: String) -> _SourceFile:
	reads[FILE + path] = true
	if not _files.has(path):
		reads[UNSEEN if FileAccess.file_exists(path) else FILE_LIST] = true
	return _files.get(path)


func has_fact(key: String) -> bool:
	reads[key] = true
	return _providers.has(key)


## The files that have the fact.
func providers(key: String) -> Array:
	return _providers[key].keys() if has_fact(key) else []


## What follows [param start] in each fact's key that has it. It is slow, and meant for messages.
func names_of(start: String) -> PackedStringArray:
	reads[start.left(start.find(":") + 1)] = true
	var names := PackedStringArray()
	for key in _providers:
		if key.begins_with(start):
			names.append(key.trim_prefix(start))
	return names


## The project's file that has this path in any letter case, or nothing.
func spelling_of(path: String) -> String:
	reads[FILE_LIST] = true
	if _spellings.is_empty():
		for file in _files:
			_spellings[file.to_lower()] = file
	return path if _files.has(path) else _spellings.get(path.to_lower(), "")


## As [method model], but nothing is loaded for it.
func text_model(path: String) -> _SceneModel:
	var file := file_at(path)
	return null if file == null else file.model


## Null for a file that is missing, cannot be read, or has to be loaded first.
func model(path: String) -> _SceneModel:
	var file := file_at(path)
	if file != null and file.model == null and not file.is_loaded:
		if LiveModels.can_load(path):
			wanted[path] = true
	return null if file == null else file.model


## The resource of a file, or one inside it; null as for [method model].
func resource(path: String) -> _SceneModel._Entry:
	var holder := model(path.get_slice("::", 0)) if path else null as _SceneModel
	return null if holder == null else holder.resources.get(path)


## The classes of a script, or of a scene's built-in scripts, inner ones too.
func outlines_in(path: String) -> Array[_Outline]:
	var found: Array[_Outline] = []
	for script: String in _files[path].outlines if _files.has(path) else {}:
		found.append_array(of(script).all_classes())
	return found


## For work that reads a script's code, and not only its declarations.
func note_code(outline: _Outline) -> void:
	reads[FILE + outline.path.get_slice("::", 0)] = true


## For work that reads the code which gives this name its values in a script.
func note_values(outline: _Outline, name: String) -> void:
	reads["%s:%s=" % [outline.path, name]] = true


func autoload(name: String) -> String:
	return autoloads.get(name, "")


func of(path: String) -> _Outline:
	if path.is_empty():
		return null
	if path.begins_with(Protocol.ADDON_PATH):
		return _of_game(path)
	reads[path + ":"] = true
	var file: _SourceFile = _files.get(path.get_slice("::", 0))
	if file != null:
		return file.outlines.get(path)
	if FileAccess.file_exists(path):
		reads[UNSEEN] = true
	return super(path)


func path_of_class(name: String) -> String:
	reads[CLASS + name] = true
	return super(name)


func own_member(outline: _Outline, name: String) -> _ClassMember:
	reads[outline.path + ":" + name] = true
	return outline.by_name.get(name)


func file_named(written: String, scope: _Outline) -> String:
	if written.begins_with("uid://"):
		reads[FILE_LIST] = true
	return super(written, scope)


func _of_game(path: String) -> _Outline:
	if not _game_outlines.has(path) and path.get_base_dir() == GAME.get_base_dir():
		if path.get_extension() == "gd" and FileAccess.file_exists(path):
			_game_outlines[path] = _Outline.new(path, TextFiles.read_saved(path))
	return _game_outlines.get(path)


func _note_classes(keys: Dictionary) -> void:
	var earlier := class_paths
	list_classes()
	for name: String in {} if earlier == class_paths else earlier.merged(class_paths):
		if earlier.get(name) != class_paths.get(name):
			keys[CLASS + name] = true


func _read_some(pace: _Pace, meanwhile: Callable) -> void:
	var tokens := index.last_tokens()
	var batch: Array[_SourceFile] = []
	var gone := []
	for path: String in _due:
		if batch.size() >= FILES_AT_ONCE:
			break
		if _search.is_present(path):
			var saved: Variant = tokens.get(path)
			@warning_ignore("unsafe_call_argument")
			batch.append(_SourceFile.new(path, texts, saved))
		else:
			gone.append(path)
	var from_text := batch.filter(func(it: _SourceFile) -> bool: return not _is_live(it.path))
	await pace.run_on_thread(_SourceFile.read_all.bind(from_text), meanwhile)
	var keys := {}
	for file in batch:
		if _is_live(file.path):
			file.take_model(await LiveModels.of_scene(file.path, unsaved_roots, pace))
	if not await pace.pause_if_due():
		return
	for file in batch:
		_replace(file.path, file, keys)
	for path: String in gone:
		_replace(path, null, keys)
	changed.emit(keys)


func _is_live(path: String) -> bool:
	var is_binary_scene := ResourceFormat.is_scene(path) and ResourceFormat.is_binary(path)
	return (is_binary_scene or unsaved_roots.has(path)) and not texts.has(path)


func _replace(path: String, file: _SourceFile, keys: Dictionary) -> void:
	var old: _SourceFile = _files.get(path, _SourceFile.new(path))
	var now := _SourceFile.new(path) if file == null else file
	_due.erase(path)
	_spellings.clear()
	_lineages.clear()
	_files.erase(path)
	if file != null:
		_files[path] = file
	keys[FILE + path] = true
	if path.get_extension().begins_with("gdshader"):
		keys[SHADERS] = true
	for key: String in _SourceFile.differences(old.facts.keys, now.facts.keys):
		keys[key] = true
		if not key.begins_with(_Facts.NAME):
			keys[key.left(key.find(":") + 1)] = true
		if now.facts.keys.has(key):
			_providers.get_or_add(key, {})[path] = true
		elif _providers[key].erase(path) and _providers[key].is_empty():
			_providers.erase(key)
	for key: String in _SourceFile.differences(old.facts.shapes, now.facts.shapes):
		keys[key] = true
	for key: String in _SourceFile.differences(old.facts.values, now.facts.values):
		keys[key] = true
	var names := _SourceFile.differences(old.saved_shapes, now.saved_shapes)
	if names:
		shape_changed.emit(path, names.map(_Facts.name_in_shape))
