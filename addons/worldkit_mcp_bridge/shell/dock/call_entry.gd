@tool
extends RefCounted
## What the dock keeps of one finished call. Made for every call, so it only takes references.

const _Job := preload("../dispatch/job.gd")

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


func _init(job: _Job) -> void:
	usec = Time.get_ticks_usec() - job.received_usec
	client = job.client.name
	tool = job.tool
	code = job.code
	message = job.message
	failed = job.failed
	is_in_game = job.targets_game
	target = _target_of(job)
	source = str(job.args.get("source", ""))
	if source.length() > MAX_SOURCE:
		var rest := source.length() - MAX_SOURCE
		source = source.left(MAX_SOURCE) + "\n… and %d more characters" % rest
	var names_node := job.args.has("node_path") or job.data.has("path")
	if names_node and not is_in_game and is_instance_valid(job.root) and ":" not in target:
		var node := job.root.get_node_or_null(target)
		node_id = 0 if node == null else node.get_instance_id()


static func _target_of(job: _Job) -> String:
	if job.data.get("path") is String:
		return job.data.path
	for argument in TARGET_ARGUMENTS:
		if job.args.get(argument) is String:
			return job.args[argument]
	if job.data.has("failed_step"):
		return "steps[%d]" % job.data.failed_step
	var count := 0
	for step: Dictionary in job.args.get("steps", []):
		# The steps of a batch come in tables, each under a row of names.
		count += len(step.arguments) - 1 if step.get("arguments") is Array else 1
	return "%d steps" % count if count > 0 else ""
