@tool
extends RefCounted
## Which servers to dial, and with which secret: from the variables, and from `.godot/`.

const Disk := preload("../../core/disk.gd")
const JsonText := preload("../../core/json_text.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const Validator := preload("../../core/validator.gd")

const MAX_SERVERS := 64
const MAX_PORT := 65535

var _variable_token := OS.get_environment(Protocol.TOKEN_VARIABLE)
var _variable_url := OS.get_environment(Protocol.URL_VARIABLE)


func _init() -> void:
	if _variable_url.is_empty():
		if not _variable_token.is_empty():
			_variable_url = "ws://127.0.0.1:%d" % Protocol.DEFAULT_PORT
	elif not is_allowed_url(_variable_url):
		var rule: String = Protocol.FORMATS.bridge_url.expected
		push_warning("WorldKit: %s is ignored; it must be %s." % [Protocol.URL_VARIABLE, rule])
		_variable_url = ""


static func is_allowed_url(url: String) -> bool:
	return Validator.has_format(url, "bridge_url") and _port(url).to_int() <= MAX_PORT


## The one spelling of a resolved project root that enters the proofs; the server's
## canonical-root.ts is its twin. Windows and WSL name one folder differently, and drive paths
## ignore case.
static func canonical_root(path: String) -> String:
	var slashed := path.replace("\\", "/").rstrip("/")
	var share := RegEx.create_from_string(r"(?i)^//wsl(?:\$|\.localhost)/[^/]+")
	var mount := RegEx.create_from_string(r"^/mnt/([a-z])(?=/|$)")
	var on_drive := mount.sub(share.sub(slashed, ""), "$1:")
	var is_on_drive := RegEx.create_from_string("^[A-Za-z]:").search(on_drive) != null
	return on_drive.to_lower() if is_on_drive else on_drive


## The content of a file of a kind in [constant Protocol.PAIRING_FILES]; empty if it is not one.
static func read(path: String, kind: String) -> Dictionary:
	var file := FileAccess.open(path, FileAccess.READ)
	var parsed: Variant = null if file == null else JsonText.parse(file.get_as_text())
	var reply := _Reply.new()
	var shape: Dictionary = Protocol.PAIRING_FILES[kind]
	var content: Variant = Validator.check(shape, parsed, reply, kind)
	return {} if reply.failed or content.version != Protocol.PAIRING_VERSION else content


## Clears the announcement of a server that did not pair. One that lives announces itself again.
static func forget(url: String) -> void:
	if FileAccess.file_exists(_announcement_of(url)):
		Disk.remove(_announcement_of(url))


## Tells apart the servers that use one address in turn, for those too old to send an id.
static func process_at(url: String) -> String:
	return "%s %s" % [url, read(_announcement_of(url), "announcement").get("pid")]


## URL → secret, for the servers that are not in [param dialled].
func find_servers(dialled: Dictionary) -> Dictionary[String, String]:
	var servers: Dictionary[String, String] = {}
	if not _variable_url.is_empty() and not dialled.has(_variable_url):
		servers[_variable_url] = _secret(not _variable_token.is_empty())
	var folder := "res://" + Protocol.SERVERS_FOLDER
	if not DirAccess.dir_exists_absolute(folder):
		return servers
	var dialled_ports := dialled.keys().map(_port)
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() != "json" or file.get_basename() in dialled_ports:
			continue
		var announcement := read(folder.path_join(file), "announcement")
		var url: String = announcement.get("url", "")
		if is_allowed_url(url) and not dialled.has(url) and servers.size() < MAX_SERVERS:
			servers[url] = _secret(str(announcement.secret) == "variable")
	return servers


static func _announcement_of(url: String) -> String:
	return "res://%s/%s.json" % [Protocol.SERVERS_FOLDER, _port(url)]


static func _port(url: String) -> String:
	return url.substr(url.rfind(":") + 1)


# With no secret to hand, a random one still lets the server say why pairing fails.
func _secret(from_variable: bool) -> String:
	var secret := _variable_token
	if not from_variable:
		secret = read("res://" + Protocol.TOKEN_FILE, "token").get("token", "")
	return Crypto.new().generate_random_bytes(32).hex_encode() if secret.is_empty() else secret
