@tool
extends RefCounted
## Creating, opening and saving scenes, and asking what changed in them.

const Branch := preload("branch.gd")
const Codes := preload("../../generated/codes.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const NewScene := preload("new_scene.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const SceneFile := preload("../../editor/files/scene_file.gd")
const SceneSaver := preload("scene_saver.gd")

const SOURCES: Array[String] = ["root_type", "inherits", "from_node"]


static func godot_create_scene(request: _Request) -> void:
	var path := SceneFile.resolve_target(request.text("path"), request)
	if request.failed or not _check_unused(path, request):
		return
	if SOURCES.filter(func(name: String) -> bool: return request.args.has(name)).size() != 1:
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of %s." % ", ".join(SOURCES))
		return
	if request.args.has("from_node"):
		_extract_branch(path, request)
		return
	var scene := _new_scene(path, request)
	if scene == null or not _write_new(scene, path, request):
		return
	var scenes := request.editor.scenes
	if await FileSync.take_in([path], request) and scenes.open(path, request):
		var withdraw := scenes.withdraw.bind(path, request.journal.leftovers)
		request.journal.record(scenes.open.bind(path, _Reply.new()), withdraw)
		await _answer_opened("Created %s." % path, request)


static func godot_open_scene(request: _Request) -> void:
	var scenes := request.editor.scenes
	var path := ProjectPaths.resolve(request.text("path"), request)
	if not request.failed and scenes.root_of(path) == null:
		_check_editable(path, request)
	if request.failed:
		return
	var message := "Opened %s." % path
	var is_stale := scenes.is_stale(path)
	if is_stale and scenes.has_unsaved_work(path):
		var text := (
			"The file changed on disk, and this tab has unsaved changes to the older version."
			+ " Save under another path to keep both."
		)
		request.warn(text)
	elif is_stale or (scenes.missing_dependencies(path) and not scenes.has_unsaved_work(path)):
		if not scenes.reload(path, request) or not await request.next_frame("the scene to load"):
			return
		message = "Reloaded %s from disk." % path
	if not FileAccess.file_exists(path):
		request.warn("The file is gone from disk, and only this tab has the scene.")
	if scenes.open(path, request):
		await _answer_opened(message, request)


static func godot_save_scene(request: _Request) -> void:
	var scenes := request.editor.scenes
	var own_path := request.root.scene_file_path
	var path := own_path
	if request.args.has("path"):
		path = SceneFile.resolve_target(request.text("path"), request)
	elif path.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "This scene has no file yet. Give a path.")
	if request.failed:
		return
	var closes := request.flag("close")
	var writes := not closes or path != own_path or scenes.has_unsaved_work(path)
	var saver := SceneSaver.new(scenes, request.root, request)
	if writes and not saver.save(path, request.flag("confirm")):
		return
	var data := {"path": path, "saved": writes, "closed": closes and scenes.close(path)}
	var done := "Saved" if not closes else ("Saved and closed" if writes else "Closed")
	request.succeed("%s %s." % [done, path], data)


static func godot_get_changes(request: _Request) -> void:
	if request.scene() == null:
		return
	var feed := request.editor.changes
	var token := request.text("change_token") if request.args.has("change_token") else feed.token()
	var data := feed.since(token, request.client, request)
	if not request.failed:
		request.succeed("%d change(s)." % len(data.changes), data)


static func _write_new(scene: PackedScene, path: String, request: _Request) -> bool:
	var writer := ResourceSaver.save.bind(scene, path)
	var notice := FileSync.take_in_soon.bind(PackedStringArray([path]))
	return FileEdits.write_with(request.journal, path, writer, request, notice)


static func _extract_branch(path: String, request: _Request) -> void:
	if not request.args.has("expected_scene_token"):
		var text := "from_node edits the open scene, so pass expected_scene_token too."
		request.fail(Codes.INVALID_ARGUMENT, text)
		return
	var top := request.node("from_node")
	if top == null:
		return
	var root_name: String = request.args.get("root_name", top.name)
	var branch := Branch.new(request.root, top, request.journal, request)
	var scene := branch.cut(root_name)
	if scene == null or not _write_new(scene, path, request):
		return
	scene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	branch.replace(scene)
	request.journal.scene = request.root
	var message := "Made %s an instance of %s." % [request.text("from_node"), path]
	request.succeed(message, _description(path, top).merged({"root_name": root_name}, true))


static func _check_unused(path: String, request: _Request) -> bool:
	if FileAccess.file_exists(path):
		var text := "%s exists. Open it with godot_open_scene, or choose another path."
		request.fail(Codes.ALREADY_EXISTS, text % path)
	elif request.editor.scenes.root_of(path) != null:
		var text := (
			"The file is gone, but a tab still holds %s."
			+ " Open that and save or close it, or choose another path."
		)
		request.fail(Codes.ALREADY_EXISTS, text % path)
	return not request.failed


static func _check_editable(path: String, request: _Request) -> void:
	ProjectPaths.resolve_file(path, request)
	if ResourceLoader.exists(path, "PackedScene") and FileAccess.file_exists(path + ".import"):
		var text := "%s is imported, so it cannot be edited. Use godot_create_scene with inherits."
		request.fail(Codes.INVALID_ARGUMENT, text % path)


static func _new_scene(path: String, request: _Request) -> PackedScene:
	var root_name := request.text("root_name")
	if root_name.is_empty():
		root_name = path.get_file().get_basename().to_pascal_case()
	if root_name.is_empty():
		root_name = "Root"
	if request.args.has("root_type"):
		return NewScene.of_class(request.text("root_type"), root_name, request)
	var base := ProjectPaths.resolve_file(request.text("inherits"), request)
	if request.failed or SceneFile.read_whole(base, request) == null:
		return null
	var scene: PackedScene = load(base)
	return NewScene.inheriting(scene, root_name)


# The editor finishes a change of scenes at the end of the frame.
static func _answer_opened(message: String, request: _Request) -> void:
	var root := EditorInterface.get_edited_scene_root()
	var data := _description(root.scene_file_path, root)
	await root.get_tree().process_frame
	request.succeed(message, data)


static func _description(path: String, root: Node) -> Dictionary:
	var tabs := _Page.new()
	for open_path in EditorInterface.get_open_scenes():
		tabs.add(open_path)
	return {
		"path": path,
		"root_name": String(root.name),
		"root_type": root.get_class(),
		"open_scenes": tabs.items,
	}
