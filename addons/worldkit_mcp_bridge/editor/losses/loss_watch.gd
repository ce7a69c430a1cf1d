@tool
extends RefCounted
## Keeps a ledger of losses for each open scene, and tells it what the editor does.

## As the signal of a ledger, for any scene.
signal value_left_behind(node: Node, name: String, value: Variant)

const _Action := preload("../undo/action.gd")
const _FileIndex := preload("../files/file_index.gd")
const _History := preload("../undo/history.gd")
const _HoldingScenes := preload("holding_scenes.gd")
const _Journal := preload("../../core/journal.gd")
const _Loss := preload("loss.gd")
const _NodeMoves := preload("node_moves.gd")
const _NodePlaces := preload("node_places.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("resource_losses.gd")
const SceneFile := preload("../files/scene_file.gd")
const _SceneTab := preload("scene_tab.gd")
const _SceneTabs := preload("../internals/scene_tabs.gd")
const _ValueCheck := preload("value_check.gd")
const Wording := preload("../../core/wording.gd")

var _bar: _SceneTabs
var _index: _FileIndex
## By the scene's path.
var _tabs: Dictionary[String, _SceneTab] = {}
## The tab that the editor is switching to, and whether it was unsaved.
var _entering: _SceneTab
var _was_unsaved := false
## The tabs that have just been saved → what was written.
var _saves: Dictionary[_SceneTab, PackedScene] = {}


func _init(plugin: EditorPlugin, bar: _SceneTabs, index: _FileIndex) -> void:
	_bar = bar
	_index = index
	plugin.scene_saved.connect(_on_scene_saved)
	plugin.scene_closed.connect(_on_scene_closed)
	plugin.scene_changed.connect(_on_scene_changed)
	EditorInterface.get_editor_viewport_2d().child_entered_tree.connect(_on_root_entered)
	EditorInterface.get_resource_filesystem().resources_reimporting.connect(_on_importing)
	EditorInterface.get_resource_filesystem().resources_reimported.connect(_on_imported)
	AudioServer.bus_layout_changed.connect(_on_buses_changed)
	for root in EditorInterface.get_open_scene_roots():
		_add_tab(root, false)


## What saving the scene would drop, with the way out; or nothing. With [param top], only what
## belongs to that node's branch.
func on_saving(root: Node, top: Node = null) -> String:
	return ResourceLosses.sentence(root.scene_file_path, _pending(root, top))


## As [method on_saving], but only the list.
func dropped_by_saving(root: Node) -> String:
	return ResourceLosses.listed(_pending(root, null))


## The connections from [param source] that a save would drop.
func broken_connections(root: Node, source: Node) -> Array[_Loss]:
	var none: Array[_Loss] = []
	return none if _tab_of(root) == null else _tab_of(root).ledger.broken_connections(source)


## Whether showing that tab will build it anew, around nodes that have moved in another scene.
func will_follow_moves(path: String) -> bool:
	return _tabs.has(path) and not _tabs[path].inner_moves.rounds.is_empty()


## From then on, as the move may be undone, a save also rewrites the scenes that hold this one.
func note_client_move(root: Node) -> void:
	if _tab_of(root) != null:
		_tab_of(root).rewrites_holders = true


## Null for a scene that has no file.
func tab_of(root: Node) -> _SceneTab:
	finish_saves()
	return _tab_of(root)


## [param node] takes the place of [param old] in the edited scene.
func note_replacement(old: Node, node: Node) -> void:
	var tab := _tab_of(EditorInterface.get_edited_scene_root())
	_entering = null
	if tab != null:
		tab.note_replacement(old, node)


func note_action(action: _Action, how: String, client: Object) -> void:
	var tab := _tab_of(EditorInterface.get_edited_scene_root())
	if tab == null:
		return
	_entering = null
	var check := _ValueCheck.new()
	var steps := -1 if how == _History.UNDONE else 1
	for id in action.touched:
		var node := instance_from_id(id) as Node
		if node != null:
			tab.ledger.note_edit(node, action.touched[id], steps, check)
	# The person connects a signal of the node that is selected.
	var shown := EditorInterface.get_inspector().get_edited_object() as Node
	if client == null and shown != null:
		tab.ledger.note_edit(shown, [], 0, check)


## Does what follows from the saves of this frame, which otherwise happens at its end. Returns the
## files of other scenes that were rewritten. Godot also reports a save that has failed or was held
## back, so give the files that were [param written] if they are known.
func finish_saves(reply := _Reply.new(), written: Variant = null) -> PackedStringArray:
	var rewritten := PackedStringArray()
	var saves := _saves
	_saves = {}
	var former_by_tab: Dictionary[_SceneTab, _NodePlaces] = {}
	for tab in saves:
		if not is_instance_valid(tab.ledger.root):
			continue
		var seems_saved := tab.stamp.has_changed() or not _bar.is_dirty(tab.ledger.root)
		if seems_saved if written == null else tab.ledger.root.scene_file_path in written:
			tab.ledger.note_save(saves[tab])
			var file := tab.ledger.root.scene_file_path
			var is_unnoticed := tab.is_changed_unnoticed()
			former_by_tab[tab] = tab.saved
			if not tab.note_file() and is_unnoticed and _tabs.size() > 1:
				_outdate_holders(tab, _holders_of(tab), {})
			# Its nodes know only the saved versions of the scenes in it.
			for inner: _SceneTab in _tabs.values():
				inner.ahead.erase(file)
			tab.was_loaded_early = false
			# A tab in the background was written with the old paths.
			if not tab.inner_moves.rounds.is_empty():
				_rewrite(file, tab.inner_moves, reply, false)
	for tab in former_by_tab:
		var moves := former_by_tab[tab].moves_to(tab.saved)
		if moves or tab.ahead:
			# A save that a client asked for answers for the person's moves too.
			tab.rewrites_holders = tab.rewrites_holders or written != null
			rewritten.append_array(_pass_on(tab, moves, reply))
		tab.thorough_moves.clear()
	if not rewritten.is_empty():
		var text := "%s named the nodes that moved, and got their new paths."
		reply.warn(text % Wording.listed(rewritten, 24))
	return rewritten


func _pending(root: Node, top: Node) -> Array[_Loss]:
	finish_saves()
	var none: Array[_Loss] = []
	return none if _tab_of(root) == null else _tab_of(root).ledger.pending(top)


func _pass_on(tab: _SceneTab, moves: Dictionary, reply: _Reply) -> PackedStringArray:
	var holders := _holders_of(tab)
	if moves:
		_outdate_holders(tab, holders, moves)
	return _bring_to_saved(tab, holders, moves, reply)


# Makes the files that hold a scene fit its file. Those that are not ahead need `moves` for that.
func _bring_to_saved(
	tab: _SceneTab, holders: _HoldingScenes, moves: Dictionary, reply: _Reply
) -> PackedStringArray:
	var moves_by_file: Dictionary[String, _NodeMoves] = {}
	for file in holders.files():
		var is_ahead := tab.ahead.has(file)
		if is_ahead or (moves and tab.rewrites_holders):
			var missing := tab.ahead[file].moves_to(tab.saved) if is_ahead else moves
			var is_thorough := is_ahead or not tab.thorough_moves.is_empty()
			moves_by_file[file] = _NodeMoves.new()
			moves_by_file[file].add(missing, holders.layout_of_file(file), is_thorough)
	var rewritten := PackedStringArray()
	for file in moves_by_file:
		if _rewrite(file, moves_by_file[file], reply):
			rewritten.append(file)
		elif tab.ahead.has(file):
			_refresh(file)
	tab.ahead.clear()
	return rewritten


# For a tab whose moves will never reach its file. The scenes that hold that would lose overrides.
func _take_back(tab: _SceneTab) -> void:
	if tab != null and tab.ahead and not tab.is_rebuilding() and not tab.stamp.has_changed():
		_bring_to_saved(tab, _HoldingScenes.new(tab.stamp.path, _index), {}, _Reply.new())


func _holders_of(tab: _SceneTab) -> _HoldingScenes:
	return _HoldingScenes.new(tab.ledger.root.scene_file_path, _index)


# Each tab that holds the saved scene is built anew as soon as it is shown.
func _outdate_holders(saved: _SceneTab, holders: _HoldingScenes, moves: Dictionary) -> void:
	for tab: _SceneTab in _tabs.values():
		if tab != saved and is_instance_valid(tab.ledger.root) and not tab.is_rebuilding():
			var scene := tab.packed()
			var layout := holders.layout_of(scene)
			tab.inner_moves.add(moves, layout, not saved.thorough_moves.is_empty())
			if layout.places:
				tab.inner_moves.apply_to_resources(scene, tab.ledger.root.scene_file_path)
	var current := _tab_of(EditorInterface.get_edited_scene_root())
	if current != null and not current.inner_moves.rounds.is_empty():
		_was_unsaved = _bar.is_dirty(current.ledger.root)
		current.begin_rebuild()
		_follow_moves.call_deferred()


func _rewrite(file: String, moves: _NodeMoves, reply: _Reply, with_resources := true) -> bool:
	var attempt := _Reply.new()
	var journal := _Journal.new()
	var is_written := _HoldingScenes.write(
		journal, file, moves, attempt, Callable(), with_resources
	)
	if is_written:
		_refresh(file)
	if attempt.failed:
		reply.warn("%s still has the old paths of nodes that moved. %s" % [file, attempt.message])
	return is_written


func _refresh(file: String) -> void:
	var tab: _SceneTab = _tabs.get(file)
	var is_open := tab != null and is_instance_valid(tab.ledger.root)
	_HoldingScenes.refresh(file, tab.packed() if is_open else null)


# A scene's path changes when it is moved or saved under another one.
func _tab_of(root: Node) -> _SceneTab:
	for path: String in _tabs.keys():
		var tab := _tabs[path]
		if root != null and is_instance_valid(tab.ledger.root) and tab.ledger.root == root:
			_tabs.erase(path)
			_tabs[root.scene_file_path] = tab
			return tab
	return null


# The editor has the file in its cache while it opens it. Nodes that may have been edited since
# cannot show what loading lost, so a copy is built for that.
func _add_tab(root: Node, is_new: bool) -> void:
	var path := root.scene_file_path
	if not FileAccess.file_exists(path):
		return
	_tabs[path] = _new_tab(root)
	for inner: _SceneTab in _tabs.values():
		if inner.ahead.has(path) and not inner.is_rebuilding():
			_tabs[path].was_loaded_early = true
	var scene := ResourceLoader.get_cached_ref(path) as PackedScene if is_new else null
	if scene != null:
		_tabs[path].ledger.note_load(scene, root)
		return
	scene = SceneFile.read(path, _Reply.new())
	var copy := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN) if scene != null else null
	if copy != null:
		_tabs[path].ledger.note_load(scene, copy)
		copy.free()


func _new_tab(root: Node) -> _SceneTab:
	var tab := _SceneTab.new(root)
	tab.ledger.value_left_behind.connect(value_left_behind.emit)
	return tab


func _on_root_entered(root: Node) -> void:
	if root != EditorInterface.get_edited_scene_root():
		return
	var tab := _tab_of(root)
	if tab != null:
		_entering = tab
		_was_unsaved = _bar.shows_mark(root)
		if not tab.inner_moves.rounds.is_empty():
			tab.begin_rebuild()
		return
	_follow_paths()
	tab = _tabs.get(root.scene_file_path)
	if tab == null:
		_add_tab(root, true)
	elif tab == _entering and not tab.is_rebuilding():
		# Godot has rebuilt the scene, and frees the old nodes next.
		tab.begin_rebuild()
		tab.end_rebuild(root)
	else:
		tab.ledger.root = root


func _follow_paths() -> void:
	for root in EditorInterface.get_open_scene_roots():
		_tab_of(root)


func _on_scene_changed(_root: Node) -> void:
	_entering = null
	var root := EditorInterface.get_edited_scene_root()
	if root != null and will_follow_moves(root.scene_file_path):
		_follow_moves.call_deferred()


func _follow_moves() -> void:
	var tab := _tab_of(EditorInterface.get_edited_scene_root())
	if tab == null or not tab.is_rebuilding() or tab.inner_moves.rounds.is_empty():
		return
	if tab.was_loaded_early and not _was_unsaved and _build_from_file(tab.stamp.path):
		return
	var is_unsaved := _was_unsaved or _HoldingScenes.has_old_paths(tab.stamp.path, tab.inner_moves)
	tab.rebuild_with_moves()
	_entering = null
	if is_unsaved:
		EditorInterface.mark_scene_as_unsaved()


func _build_from_file(path: String) -> bool:
	var scene := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE) as PackedScene
	var root := scene.instantiate(PackedScene.GEN_EDIT_STATE_MAIN) if scene != null else null
	if root == null:
		return false
	var old := _tabs[path]
	_tabs.erase(path)
	_entering = null
	if not _SceneTabs.replace_root(root):
		root.free()
		_tabs[path] = old
	return _tabs.get(path) != old


func _on_buses_changed() -> void:
	for tab: _SceneTab in _tabs.values():
		tab.ledger.note_buses()


func _on_scene_closed(path: String) -> void:
	_follow_paths()
	var tab: _SceneTab = _tabs.get(path)
	# Godot also closes a tab in the frame in which it saves it.
	if tab != null and tab.ahead and _saves.has(tab):
		finish_saves()
	_tabs.erase(path)
	_take_back(tab)


# A scene that is saved under a new path gets that path only after this signal.
func _on_scene_saved(path: String) -> void:
	var at := EditorInterface.get_open_scenes().find(path)
	var root := EditorInterface.get_edited_scene_root()
	if at >= 0:
		root = EditorInterface.get_open_scene_roots()[at]
	var tab := _tab_of(root)
	if tab == null and root != null:
		tab = _new_tab(root)
		_tabs[path] = tab
	if tab == null:
		return
	if at < 0:
		_take_back(tab)
		tab.forget_file()
	# Godot packs into the cached scene, if there is one.
	var written := ResourceLoader.get_cached_ref(path) as PackedScene
	_saves[tab] = tab.packed() if written == null else written
	finish_saves.call_deferred()


# The editor replaces the instances of a model that is imported anew, in every tab.
func _on_importing(paths: PackedStringArray) -> void:
	if Array(paths).any(ResourceFormat.may_load_as_scene):
		for root in EditorInterface.get_open_scene_roots():
			if _tab_of(root) != null and not will_follow_moves(root.scene_file_path):
				_tab_of(root).begin_rebuild()


func _on_imported(_paths: PackedStringArray) -> void:
	for root in EditorInterface.get_open_scene_roots():
		var tab: _SceneTab = _tabs.get(root.scene_file_path)
		if tab != null and tab.is_rebuilding() and tab.inner_moves.rounds.is_empty():
			tab.end_rebuild(root)
