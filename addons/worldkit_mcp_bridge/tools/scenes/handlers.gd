@tool
extends RefCounted
## Creating, opening and saving scenes, and asking what changed in them.

const Branch := preload("branch.gd")
const _ChangeFeed := preload("../../editor/changes/feed.gd")
const Codes := preload("../../generated/codes.gd")
const _CreateScene := preload("../../generated/tools/create_scene.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _GetChanges := preload("../../generated/tools/get_changes.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _OpenedScene := preload("../../generated/types/opened_scene.gd")
const _OpenScene := preload("../../generated/tools/open_scene.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const _SaveScene := preload("../../generated/tools/save_scene.gd")
const SceneFile := preload("../../editor/files/scene_file.gd")
const SceneSaver := preload("../../editor/scenes/scene_saver.gd")
const _Services := preload("../../editor/services.gd")

## In a packed node: the place of its type, and the type of one that its base scene makes.
const TYPE_FIELD := 2
const TYPE_INHERITED := 0x7FFFFFFF

var _changes: _ChangeFeed
var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_changes = services.changes
	_scenes = services.scenes


func godot_create_scene(args: _CreateScene._Args, request: _Request) -> _CreateScene._Result:
	var path := SceneFile.resolve_target(args.path, request)
	if request.failed or not _check_unused(path, request):
		return null
	if [args.has_root_type, args.has_inherits, args.has_from_node].count(true) != 1:
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of root_type, inherits, from_node.")
		return null
	if args.has_from_node:
		return _extract_branch(path, args, request)
	var scene := _new_scene(path, args, request)
	if scene == null or not _write_new(scene, path, request):
		return null
	if not await FileSync.take_in([path], request) or not _scenes.open(path, request):
		return null
	var close := _scenes.close_unless_in_use.bind(path, request.journal.leftovers)
	request.journal.record(_scenes.open.bind(path, _Reply.new()), close)
	request.say("Created %s." % path)
	return _CreateScene._Result.new(await _describe_opened())


func godot_open_scene(args: _OpenScene._Args, request: _Request) -> _OpenScene._Result:
	var path := _scenes.resolve_editable(args.path, request)
	if request.failed:
		return null
	request.say("Opened %s." % path)
	var is_stale := _scenes.is_stale(path)
	if is_stale and _scenes.has_unsaved_work(path):
		var text := "The file changed on disk, and this tab has unsaved changes to the older"
		request.warn(text + " version. Save under another path to keep both.")
	elif is_stale or (_scenes.missing_dependencies(path) and not _scenes.has_unsaved_work(path)):
		if not _scenes.reload(path, request) or not await request.next_frame("the scene to load"):
			return null
		request.say("Reloaded %s from disk." % path)
	if not FileAccess.file_exists(path):
		request.warn("The file is gone from disk, and only this tab has the scene.")
	return _OpenScene._Result.new(await _describe_opened()) if _scenes.open(path, request) else null


func godot_save_scene(args: _SaveScene._Args, request: _Request) -> _SaveScene._Result:
	var own_path := request.root.scene_file_path
	var path := SceneFile.resolve_target(args.path, request) if args.has_path else own_path
	if path.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "This scene has no file yet. Give a path.")
	if request.failed:
		return null
	var writes := not args.close or path != own_path or _scenes.has_unsaved_work(path)
	var saver := SceneSaver.new(_scenes, request.root, request)
	if writes and not saver.save(path, args.confirm):
		return null
	var done := "Saved" if not args.close else ("Saved and closed" if writes else "Closed")
	request.say("%s %s." % [done, path])
	var result := _SaveScene._Result.new(path, writes, args.close and _scenes.close(path))
	result.files = saver.written
	return result


func godot_get_changes(args: _GetChanges._Args, request: _Request) -> _GetChanges._Result:
	if request.scene() == null:
		return null
	var token := args.change_token if args.has_change_token else _changes.token()
	var result := _changes.since(token, request.client, request)
	if not args.has_change_token:
		request.say("No change_token was given, so nothing is listed. Pass this one next time.")
	elif result != null:
		var more := " More follow; pass the new change_token." if result.truncated else ""
		request.say("%d change(s).%s" % [result.changes.size(), more])
	return result


static func _write_new(scene: PackedScene, path: String, request: _Request) -> bool:
	var writer := ResourceFiles.write.bind(scene, path, 0, request)
	var notice := FileSync.take_in_soon.bind(PackedStringArray([path]))
	return FileEdits.write_with(request.journal, path, writer, request, notice)


func _extract_branch(
	path: String, args: _CreateScene._Args, request: _Request
) -> _CreateScene._Result:
	if not args.has_expected_scene_token:
		var text := "from_node edits the open scene, so pass expected_scene_token too."
		request.fail(Codes.INVALID_ARGUMENT, text)
		return null
	var top := request.node_at(args.from_node)
	if top == null:
		return null
	var dropped := "" if top == request.root else _scenes.losses.on_saving(request.root, top)
	if dropped:
		var text := "%s To give it up, save the scene with confirm first." % dropped
		request.fail(Codes.WOULD_NOT_PERSIST, text)
		return null
	var root_name := args.root_name if args.has_root_name else String(top.name)
	var branch := Branch.new(request, top)
	var scene := branch.cut(root_name)
	if scene == null or not _write_new(scene, path, request):
		return null
	branch.replace(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE) as PackedScene)
	request.journal.scene = request.root
	request.say("Made %s an instance of %s." % [args.from_node, path])
	return _CreateScene._Result.new(_describe(path, root_name, top))


func _check_unused(path: String, request: _Request) -> bool:
	if FileAccess.file_exists(path):
		var text := "%s exists. Open it with godot_open_scene, or choose another path."
		request.fail(Codes.ALREADY_EXISTS, text % path)
	elif _scenes.root_of(path) != null:
		var text := "The file is gone, but a tab still holds %s." % path
		text += " Open that and save or close it, or choose another path."
		request.fail(Codes.ALREADY_EXISTS, text)
	return not request.failed


static func _new_scene(path: String, args: _CreateScene._Args, request: _Request) -> PackedScene:
	var root := NodeFactory.of_class(args.root_type if args.has_root_type else "Node", request)
	if root == null:
		return null
	var from_file := path.get_file().get_basename().to_pascal_case()
	root.name = args.root_name if args.root_name else (from_file if from_file else "Root")
	if args.root_type == "Control":
		# As the editor's own "User Interface" root.
		(root as Control).set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	return scene if args.has_root_type else _inheriting(scene, args.inherits, request)


# Godot lets only the editor's tabs inherit, so this writes the packed form, as .scn files have it.
static func _inheriting(scene: PackedScene, given_base: String, request: _Request) -> PackedScene:
	var base := ProjectPaths.resolve_file(given_base, request)
	if request.failed or SceneFile.read_whole(base, request) == null:
		return null
	var packed: Dictionary = scene.get("_bundled")
	var nodes: PackedInt32Array = packed.nodes
	nodes[TYPE_FIELD] = TYPE_INHERITED
	packed.merge({"nodes": nodes, "variants": [load(base)], "base_scene": 0}, true)
	scene.set("_bundled", packed)
	return scene


static func _describe_opened() -> _OpenedScene:
	var root := EditorInterface.get_edited_scene_root()
	var opened := _describe(root.scene_file_path, root.name, root)
	# The editor finishes a change of scenes at the end of the frame.
	await root.get_tree().process_frame
	return opened


static func _describe(path: String, root_name: String, root: Node) -> _OpenedScene:
	var tabs := _Page.new()
	for open_path in EditorInterface.get_open_scenes():
		tabs.add(open_path)
	return _OpenedScene.new(path, root_name, root.get_class(), PackedStringArray(tabs.items))
