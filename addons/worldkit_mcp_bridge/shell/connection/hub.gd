@tool
extends RefCounted
## Keeps a link to every server of this project, and routes what they send.

signal request_received(link: _Link, frame: Dictionary)
## An empty [param request_id] stands for all requests of a link that has closed.
signal cancel_received(link: _Link, request_id: String)
## A client came, left, was refused or gave its name.
signal clients_changed

const _Client := preload("../../editor/state/client.gd")
const _Link := preload("link.gd")
const Pairing := preload("pairing.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Services := preload("../../editor/services.gd")
const Signatures := preload("../../generated/signatures.gd")
const _Subscriptions := preload("subscriptions.gd")

const DIAL_MSEC := 200
## A refused server that has not tried again for this long has gone.
const REFUSAL_MSEC := 3000

## The close code of a server that does not pair; zero if there is none.
var refusal := 0

var _services: _Services
var _pairing := Pairing.new()
var _subscriptions: _Subscriptions
var _links: Dictionary[String, _Link] = {}
var _next_dial_msec := 0
var _refusal_msec := 0
var _shared_context := {}


func _init(services: _Services) -> void:
	_services = services
	_subscriptions = _Subscriptions.new(services)


func dial() -> void:
	if Time.get_ticks_msec() < _next_dial_msec:
		return
	_next_dial_msec = Time.get_ticks_msec() + DIAL_MSEC
	if Time.get_ticks_msec() - _refusal_msec > REFUSAL_MSEC:
		_note_refusal(0)
	var servers := _pairing.find_servers(_links)
	for url in servers:
		_links[url] = _Link.new(url, servers[url])


func poll() -> void:
	for link: _Link in _links.values():
		for frame in link.poll():
			_route(link, frame)
		if link.is_closed:
			_forget(link)


func clients() -> Array[_Client]:
	var found: Array[_Client] = []
	for link: _Link in _links.values():
		if link.is_authenticated:
			found.append(link.client)
	return found


## Also while a handshake is under way, which would otherwise take several slow frames.
func has_links() -> bool:
	return not _links.is_empty()


## Tells subscribers of changes, and keeps the context true in the replies that a server writes.
func share_state() -> void:
	if _links.is_empty():
		return
	_subscriptions.notify()
	var context := _services.context()
	if context != _shared_context:
		_shared_context = context
		for link: _Link in _links.values():
			if link.is_authenticated:
				link.send({"type": "context", "context": context})


func close() -> void:
	for link: _Link in _links.values():
		link.close()
		_forget(link)


func _forget(link: _Link) -> void:
	_links.erase(link.url)
	if link.is_authenticated:
		_subscriptions.replace(link, [])
		cancel_received.emit(link, "")
		clients_changed.emit()
		return
	Pairing.forget(link.url)
	if link.close_code >= Protocol.CLOSE_MALFORMED:
		_refusal_msec = Time.get_ticks_msec()
		_note_refusal(link.close_code)


func _note_refusal(code: int) -> void:
	if code != refusal:
		refusal = code
		clients_changed.emit()


# Two chats of one client must be told apart in the history, the change feed and the dock.
func _distinct_name(link: _Link, wanted: String) -> String:
	var others := clients()
	others.erase(link.client)
	var taken := others.map(func(other: _Client) -> String: return other.name)
	var name := wanted
	var number := 1
	while name in taken:
		number += 1
		name = "%s %d" % [wanted, number]
	return name


func _route(link: _Link, frame: Dictionary) -> void:
	match frame.type:
		"welcome":
			var ready := {"type": "ready", "signatures": Signatures.FOR_READY_FRAME}
			ready.session_id = _services.session_id
			ready.godot_version = Engine.get_version_info().string
			ready.addon_version = Protocol.ADDON_VERSION
			ready.takes_client_id = true
			ready.takes_disk_changes = true
			ready.context = _services.context()
			link.send(ready)
		"request":
			request_received.emit(link, frame)
		"cancel":
			cancel_received.emit(link, frame.request_id)
		"subscribe":
			var topics: Array = frame.topics
			_subscriptions.replace(link, topics)
		"ping":
			link.send({"type": "pong"})
		"client":
			link.client.id = frame.id if frame.has("id") else Pairing.process_at(link.url)
			link.client.name = _distinct_name(link, str(frame.name))
			link.client.server_version = frame.server_version
			clients_changed.emit()
