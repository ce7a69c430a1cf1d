extends RefCounted
## Guesses which nodes the input moves, and tells where they are and whether they fall.

const Bounds := preload("../../shared/space/bounds.gd")
const Boxes := preload("../../shared/boxes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const NodeLookup := preload("../../core/node_lookup.gd")

const MOST := 2
## The least and the largest side of a square, which otherwise goes by the player's size.
const SIDES_2D := Vector2(24, 96)
const SIDES_3D := Vector2(1.5, 4)
## A body that is off the floor for longer swims, climbs or flies.
const JUMP_FRAMES := 100
const BODIES: Array[String] = ["CharacterBody2D", "CharacterBody3D", "RigidBody2D", "RigidBody3D"]
const GROUNDS: Array[String] = [
	"StaticBody2D", "StaticBody3D", "TileMapLayer", "GridMap", "CSGShape3D"
]

static var _reading_input := RegEx.create_from_string(r"\bInput\.|\b_(unhandled_)?(key_)?input\(")
## By the instance id of a script.
static var _reads_input: Dictionary[int, bool] = {}

var nodes: Array[Node] = []
var paths := PackedStringArray()
var side := 0.0

## How far down the lowest ground is; INF if there is none.
var _bottom := INF
var _floor_frame := -JUMP_FRAMES


## Of a node in 2D or 3D.
static func position_of(node: Node) -> Vector3:
	if node is Node3D:
		return (node as Node3D).global_position
	return Boxes.point_3d((node as Node2D).global_position)


## [param all] are the nodes of the game. [param known] holds what was measured in earlier plays.
func _init(all: Array[Node], known: Dictionary[String, Vector2]) -> void:
	nodes = _choose(all).slice(0, MOST)
	if nodes.is_empty():
		return
	for node in nodes:
		paths.append(NodeLookup.path_of(GameNodes.root(), node))
	var key := GameNodes.root().scene_file_path + paths[0]
	if not known.has(key):
		known[key] = Vector2(_side_for(nodes[0]), lowest_ground(all))
	side = known[key].x
	_bottom = known[key].y


func are_there() -> bool:
	for at in nodes.size():
		if not is_instance_valid(nodes[at]) or not nodes[at].is_inside_tree():
			return false
	return true


func squares() -> String:
	var text := ""
	for node in nodes:
		text += str(Vector3i((position_of(node) / side).floor()))
	return text


## Of the first, as a Vector2 or a Vector3; null if there is none.
func position() -> Variant:
	return null if nodes.is_empty() else nodes[0].get(&"global_position")


## Ask as the frames go by.
func is_settled(frame: int) -> bool:
	if nodes.is_empty() or not nodes[0].has_method(&"is_on_floor"):
		return not is_below_world()
	if nodes[0].call(&"is_on_floor"):
		_floor_frame = frame
	return _floor_frame == frame or (frame - _floor_frame > JUMP_FRAMES and not is_below_world())


## How far down the first is: y in 2D, and -y in 3D.
func depth() -> float:
	return position_of(nodes[0]).y * (-1 if nodes[0] is Node3D else 1)


func is_below_world() -> bool:
	return not nodes.is_empty() and depth() > _bottom + side


func lowest_ground(all: Array[Node]) -> float:
	var lowest := -INF
	for node in all:
		if (node is Node3D) == (nodes[0] is Node3D) and GROUNDS.any(node.is_class):
			var bounds: Variant = Bounds.new(node).value
			if bounds != null:
				lowest = max(lowest, -bounds.position.y if bounds is AABB else bounds.end.y)
	return lowest if is_finite(lowest) else INF


static func _choose(all: Array[Node]) -> Array[Node]:
	# From the best sign to the weakest.
	var ranks: Array[Array] = [[], [], [], []]
	for node in all:
		var is_placed := (node is Node2D or node is Node3D) and node != GameNodes.root()
		if _is_reading_input(node.get_script()):
			var body := _body_at(node)
			if body != null and body not in ranks[0]:
				ranks[0].append(body)
			elif is_placed and node is not Camera2D and node is not Camera3D:
				ranks[2].append(node)
		if is_placed and (node.name.nocasecmp_to("player") == 0 or node.is_in_group(&"player")):
			ranks[1].append(node)
		elif node is CharacterBody2D or node is CharacterBody3D:
			ranks[3].append(node)
	var chosen: Array[Node] = []
	for rank in ranks:
		if chosen.is_empty():
			chosen.assign(rank)
	return chosen


static func _is_reading_input(value: Variant) -> bool:
	var script: Script = value
	if script == null:
		return false
	if not _reads_input.has(script.get_instance_id()):
		var reads := _reading_input.search(script.source_code) != null
		reads = reads or _is_reading_input(script.get_base_script())
		_reads_input[script.get_instance_id()] = reads
	return _reads_input[script.get_instance_id()]


static func _body_at(node: Node) -> Node:
	while node != null and not BODIES.any(node.is_class):
		node = node.get_parent()
	return node


static func _side_for(player: Node) -> float:
	var sides := SIDES_3D if player is Node3D else SIDES_2D
	var widest := 0.0
	for child in player.get_children():
		if child is CollisionShape2D or child is CollisionShape3D:
			widest = max(widest, Bounds.new(child).value.size.x)
	return clampf(widest * 1.5, sides.x, sides.y)
