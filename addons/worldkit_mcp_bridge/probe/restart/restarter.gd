extends RefCounted
## Starts the game's first scene anew, with the random numbers that it had. It is made before any
## autoload, and so preloads nothing with a static variable (see boot.gd).

const KeptVariables := preload("kept_variables.gd")

## A game that has drawn more numbers as it starts, or has seeded them itself, is seeded anew.
const MOST_DRAWS := 100_000

var _tree: SceneTree
var _seed: int
var _scene: PackedScene
var _variables := KeptVariables.new()
## How many random numbers had been drawn when the scene was made, and when it got ready.
var _draws := Vector2i.ZERO
var _has_own_seed := false
## The ids of the nodes outside the scene that were there after the first frame.
var _lasting: Dictionary[int, bool] = {}


func _init(tree: SceneTree, random_seed: int) -> void:
	_tree = tree
	_seed = random_seed
	tree.root.child_order_changed.connect(_on_first_child, CONNECT_ONE_SHOT)
	tree.root.tree_entered.connect(_on_tree_entered, CONNECT_ONE_SHOT)


## Call between frames, then run one frame in which all input is let go, and call [method finish].
## The new scene would otherwise hear of the releases.
func begin() -> void:
	_tree.paused = true


## With [param is_whole], the variables of autoloads, classes and resources are set back too.
func finish(is_whole: bool) -> void:
	if _lasting.is_empty():
		_note_lasting_nodes()
	_tree.unload_current_scene()
	_free_later_nodes(_tree.root, is_whole)
	for tween in _tree.get_processed_tweens() if is_whole else ([] as Array[Tween]):
		tween.kill()
	# A space that has held other bodies meets the new ones in another order.
	_tree.root.world_2d = World2D.new()
	_tree.root.world_3d = _tree.root.world_3d.duplicate()
	_tree.paused = false
	Engine.time_scale = 1
	if is_whole:
		_variables.restore()
	_draw_until(_draws.x)
	var scene := _scene.instantiate()
	_draw_until(_draws.y)
	# As at the start, the scene is current by the time that its own code runs.
	scene.tree_entered.connect(_tree.set_current_scene.bind(scene), CONNECT_ONE_SHOT)
	_tree.root.add_child(scene)


func _on_first_child() -> void:
	if _tree.current_scene == null:
		_draws.x = _count_draws()


func _on_tree_entered() -> void:
	if _tree.current_scene == null:
		return
	_scene = load(_tree.current_scene.scene_file_path)
	_tree.process_frame.connect(_note_lasting_nodes, CONNECT_ONE_SHOT)
	var index := _tree.current_scene.get_index()
	if index == 0:
		_note_start()
	else:
		_tree.root.get_child(index - 1).ready.connect(_note_start, CONNECT_ONE_SHOT)


# The autoloads are ready, and the scene is not.
func _note_start() -> void:
	_draws.y = _count_draws()
	_variables.note(_tree)


func _note_lasting_nodes() -> void:
	for top in _tree.root.get_children():
		if top != _tree.current_scene:
			for node: Node in [top] + top.find_children("*", "", true, false):
				_lasting[node.get_instance_id()] = true
	_lasting[_tree.root.get_instance_id()] = true


func _free_later_nodes(parent: Node, is_deep: bool) -> void:
	for child in parent.get_children():
		if not _lasting.has(child.get_instance_id()):
			child.free()
		elif is_deep:
			_free_later_nodes(child, true)


# The state of the global generator cannot be read. So its next number is looked up in the row that
# the seed gives, and is then put back.
func _count_draws() -> int:
	_has_own_seed = _has_own_seed or _names_a_seed()
	if _has_own_seed:
		return 0
	var row := RandomNumberGenerator.new()
	row.seed = _seed
	var next := randi()
	for count in MOST_DRAWS:
		if row.randi() == next:
			_draw_until(count)
			return count
	_has_own_seed = true
	return 0


# A number that is taken from the game's own row could not be put back.
func _names_a_seed() -> bool:
	var scripts := []
	for info in ProjectSettings.get_property_list():
		if str(info.name).begins_with("autoload/"):
			var path := str(ProjectSettings.get_setting(str(info.name))).trim_prefix("*")
			scripts.append(ResourceLoader.get_cached_ref(path))
	for node in _tree.root.find_children("*", "", true, false):
		scripts.append(node.get_script())
	var seeding := RegEx.create_from_string(r"(?<![\w.])seed\(|GD\.Seed\(")
	for script: Variant in scripts:
		if script is Script and seeding.search(str(script.source_code)) != null:
			return true
	return false


func _draw_until(count: int) -> void:
	seed(_seed)
	for _draw in count:
		randi()
