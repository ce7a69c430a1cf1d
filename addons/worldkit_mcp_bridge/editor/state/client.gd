@tool
extends RefCounted
## One connected assistant, as the undo history, the change feed and the dock know it.

const _Access := preload("../../generated/types/enums.gd")._Access
const _Client := preload("client.gd")

## Tells this client's actions from those of others, also after it has reconnected.
var id: String
## The client chose this text: show it, never interpret it.
var name := "MCP client"
## The level that its server was started with.
var access := _Access.CORE
var server_version := ""
## The switches in the dock do not hold for the person.
var is_person := false


## For a call from the dock.
static func person() -> _Client:
	var client := _Client.new("person")
	client.name = "person"
	client.access = _Access.FULL
	client.is_person = true
	return client


func _init(client_id: String) -> void:
	id = client_id
