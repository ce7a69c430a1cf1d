extends RefCounted
## Describes the state that the game is in, during one play of a search.

const Controls := preload("controls.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Players := preload("players.gd")
const Pointer := preload("../input/pointer.gd")
const _StateSample := preload("../../generated/types/state_sample.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const _Variables := preload("variables.gd")
const Wire := preload("../../shared/wire.gd")

const MAX_BUTTONS := 64
## How often a game with no player is searched for one.
const SEARCH_FRAMES := 30

var players: _Players

var _variables: _Variables
var _measured: Dictionary[String, Vector2]
var _tree := GameNodes.window().get_tree()
var _scene_id := 0
var _searched_frame := 0
var _searched_count := 0
## The ids of the level's own bodies and scripted nodes that are still there.
var _fixtures: Dictionary[int, bool] = {}
var _buttons := []
var _shown_buttons: Array[BaseButton] = []
var _place := ""


static func all_nodes() -> Array[Node]:
	return GameNodes.window().find_children("*", "", true, false)


func _init(variables: _Variables, measured: Dictionary[String, Vector2]) -> void:
	_variables = variables
	_measured = measured
	_tree.node_added.connect(_on_node_added)
	_tree.node_removed.connect(_on_node_removed)


## Call before the players are read.
func keep_up(frame: int) -> void:
	var is_same_scene := GameNodes.root().get_instance_id() == _scene_id
	var is_stale := not (is_same_scene and players.are_there())
	if not is_stale and players.nodes.is_empty() and frame >= _searched_frame + SEARCH_FRAMES:
		is_stale = _tree.get_node_count() != _searched_count
	if is_stale:
		_search(frame)


## Null if it tells nothing new, unless it [param is_wanted].
func sample(frame: int, distance: float, is_wanted: bool) -> _StateSample:
	_variables.note(Wire.NODES_LEFT, _fixtures.size())
	_variables.note(Wire.PAUSED, _tree.paused)
	var shown := _clickable()
	var has_other_buttons := shown != _shown_buttons
	var clicks: Array[_StepInput] = []
	if has_other_buttons:
		_shown_buttons = shown
		clicks.assign(shown.map(Pointer.click_on))
		_variables.note(Wire.BUTTONS, hash(_StepInput.to_jsons(clicks)) if clicks else 0)
	var changes := _variables.read_changes()
	var is_settled := players.is_settled(frame)
	var place := GameNodes.root().scene_file_path + players.squares()
	if not (is_wanted or changes or (is_settled and place != _place)):
		return null
	_place = place if is_settled else ""
	var state := _StateSample.new(frame, place, players.position(), changes, is_settled, distance)
	if has_other_buttons:
		state.buttons = clicks
	return state


func _search(frame: int) -> void:
	var all := all_nodes()
	var scene := GameNodes.root()
	_scene_id = scene.get_instance_id()
	_searched_frame = frame
	_searched_count = _tree.get_node_count()
	players = _Players.new(all, _measured)
	# What is spawned comes and goes by itself, unless it is a player or the level that holds one.
	var lasting: Dictionary[Node, bool] = {scene: true}
	for node in _tree.root.get_children():
		if ProjectSettings.has_setting("autoload/" + node.name):
			lasting[node] = true
	for node in players.nodes:
		while node != _tree.root:
			lasting[node] = true
			node = node.get_parent()
	_fixtures.clear()
	_buttons.clear()
	for node in all:
		if lasting.has(node.owner):
			lasting[node] = true
			if node is CollisionObject2D or node is CollisionObject3D or node.get_script() != null:
				_fixtures[node.get_instance_id()] = true
		_on_node_added(node)
	_variables.follow(lasting.keys())


func _clickable() -> Array[BaseButton]:
	var shown: Array[BaseButton] = []
	for held: Variant in _buttons:
		var button: BaseButton = held if is_instance_valid(held) else null
		if button != null and button.is_visible_in_tree() and not button.disabled:
			if button.can_process() and Pointer.can_reach(button) and shown.size() < MAX_BUTTONS:
				shown.append(button)
	return shown


func _on_node_added(node: Node) -> void:
	# A link would open the person's browser.
	if node is BaseButton and not node.get(&"uri") and node not in _buttons:
		if not Controls.is_for_leaving("%s %s" % [node.name, node.get(&"text")]):
			_buttons.append(node)


func _on_node_removed(node: Node) -> void:
	_fixtures.erase(node.get_instance_id())
