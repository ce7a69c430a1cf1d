@tool
extends RefCounted
## The text that makes an MCP client start the server for this project.

const Clients := preload("../../generated/clients.gd")
const Pairing := preload("../connection/pairing.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")


## The command that init last wrote, if it was for this folder and machine; otherwise empty.
static func installed_command() -> Dictionary:
	var noted := Pairing.read("res://" + Protocol.COMMAND_FILE, "command")
	if noted.is_empty() or not FileAccess.file_exists(str(noted.command)):
		return {}
	if noted.root != Pairing.canonical_root(ProjectPaths.real_root()):
		return {}
	return {"command": noted.command, "args": noted.args}


## Fetches the server that goes with this addon.
static func npx_command() -> Dictionary:
	var args := ["--yes", Clients.PACKAGE, "--project", ProjectPaths.real_root()]
	return {"command": "npx", "args": args}


## A whole config file for one of [constant Clients.ALL].
static func text(client: Dictionary, command: Dictionary) -> String:
	var fields: Dictionary = client.get("fields", {})
	var entry := fields.merged(command)
	match client.format:
		"toml":
			return "[%s.%s]\n" % [client.group, Protocol.ENTRY_NAME] + _lines(entry, "%s = %s\n")
		"yaml":
			var head := "%s:\n  %s:\n" % [client.group, Protocol.ENTRY_NAME]
			return head + _lines(entry, "    %s: %s\n")
	var lines := _lines(entry, '      "%s": %s,\n').trim_suffix(",\n")
	var frame := '{\n  "%s": {\n    "%s": {\n%s\n    }\n  }\n}\n'
	return frame % [client.group, Protocol.ENTRY_NAME, lines]


# All three formats take texts and lists of texts as JSON spells them.
static func _lines(entry: Dictionary, pattern: String) -> String:
	var lines := ""
	for key: String in entry:
		lines += pattern % [key, JSON.stringify(entry[key])]
	return lines
