@tool
extends RefCounted
## What the editor and the probe say to each other over Godot's debugger link.

const Protocol := preload("../generated/protocol.gd")
const _Reply := preload("../core/reply.gd")

const CAPTURE := "worldkit"
## Carries the probe's options into the game, as JSON.
const OPTIONS_VARIABLE := "WORLDKIT_PROBE"

# To the game. A call waits for the end of a frame; a ping and a naming are answered in mid-script.
const CALL := "call"
const CANCEL := "cancel"
const PING := "ping"
const NAME := "name"

# To the editor.
const ATTACHED := "attached"
const READY := "ready"
const ANSWER := "answer"
const PULSE := "pulse"
const NAMES := "names"
const FAREWELL := "farewell"

# Calls that are no tool.
const FREEZE := "freeze"
const RESUME := "resume"
const STATUS := "status"

const REPLY_FIELDS: Array[String] = ["failed", "code", "message", "data", "warnings", "images"]


static func pack(reply: _Reply) -> Dictionary:
	var packed := {}
	for field in REPLY_FIELDS:
		packed[field] = reply.get(field)
	return packed


static func unpack(packed: Dictionary) -> _Reply:
	var reply := _Reply.new()
	for field in REPLY_FIELDS:
		reply.set(field, packed[field])
	return reply


static func is_addon_file(path: String) -> bool:
	return path.begins_with("res://%s/" % Protocol.ADDON_FOLDER)
