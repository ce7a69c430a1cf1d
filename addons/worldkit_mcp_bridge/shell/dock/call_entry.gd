@tool
extends RefCounted
## What the dock keeps of one finished call. Made for every call, so it only takes references.

const _Request := preload("../../tools/request.gd")

## The first of these that a call has says what it was aimed at.
const TARGET_ARGUMENTS: Array[String] = [
	"node_path", "path", "scene_path", "parent_path", "name", "type"
]
const MAX_SOURCE := 100_000

var unix_time := Time.get_unix_time_from_system()
var usec: int
var client: String
var tool: String
var target := ""
var code: String
var message: String
var failed: bool
var is_in_game: bool
var source := ""
## An id, so that it follows the node through renames and keeps nothing alive. Zero for no node.
var node_id := 0


func _init(request: _Request) -> void:
	usec = Time.get_ticks_usec() - request.received_usec
	client = request.link.client_name
	tool = request.tool
	code = request.code
	message = request.message
	failed = request.failed
	is_in_game = request.targets_game()
	target = _target_of(request)
	source = str(request.args.get("source", ""))
	if source.length() > MAX_SOURCE:
		var rest := source.length() - MAX_SOURCE
		source = source.left(MAX_SOURCE) + "\n… and %d more characters" % rest
	var names_node := request.args.has("node_path") or request.data.has("path")
	if names_node and not is_in_game and is_instance_valid(request.root) and ":" not in target:
		var node := request.root.get_node_or_null(target)
		node_id = 0 if node == null else node.get_instance_id()


static func _target_of(request: _Request) -> String:
	if request.data.get("path") is String:
		return request.data.path
	for argument in TARGET_ARGUMENTS:
		if request.args.get(argument) is String:
			return request.args[argument]
	if request.data.has("failed_step"):
		return "steps[%d]" % request.data.failed_step
	var count: int = request.data.get("step_count", request.list("steps").size())
	return "%d steps" % count if count > 0 else ""
