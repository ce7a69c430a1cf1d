@tool
extends RefCounted
## Where a resource is saved, and so whether an edit of it lasts and who else it affects.

const Codes := preload("../../generated/codes.gd")
const _Journal := preload("../../core/journal.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ResourceUsers := preload("resource_users.gd")
const Wording := preload("../../core/wording.gd")

const USERS_META := &"resource_users"

## Set by the editor. Told of a resource, its file, the journal and the reply before each edit of a
## resource that is stored outside the scene.
static var before_file_edit: Callable


## Whether saving the scene also saves changes to this resource, which is about to be edited.
## [param home] is the file of the resource that holds it, for one that has not been saved yet.
static func check_resource(
	root: Node, resource: Resource, reply: _Reply, journal := _Journal.new(), home := ""
) -> bool:
	var file := home if home else resource.resource_path.get_slice("::", 0)
	if file.is_empty() or file == root.scene_file_path:
		return true
	var is_scene := ResourceFormat.is_scene(file)
	var saved_as := ResourceLoader.get_cached_ref(file)
	var is_text := saved_as is Shader and file.get_extension() == "gdshader"
	if is_scene or is_text or saved_as == null or FileAccess.file_exists(file + ".import"):
		var text := (
			"That resource belongs to %s, which saving this scene does not write."
			+ " Edit it there, or give this node a resource of its own."
		)
		reply.fail(Codes.WOULD_NOT_PERSIST, text % file)
	elif before_file_edit.is_valid():
		before_file_edit.call(resource, file, journal, reply)
	return not reply.failed


## Warns if the scene uses [param resource] in more than one place.
static func warn_of_users(root: Node, resource: Resource, journal: _Journal, reply: _Reply) -> void:
	if not journal.has_meta(USERS_META):
		journal.set_meta(USERS_META, _ResourceUsers.new(root, journal))
	var users: _ResourceUsers = journal.get_meta(USERS_META)
	var places := users.find(resource, journal)
	if places.size() > 1:
		var text := "That %s is shared, so all of these change: %s. Assign a new one to part them."
		reply.warn(text % [resource.get_class(), Wording.listed(places)])
	if users.is_partial:
		var text := "Only the first %d nodes were checked for sharing that resource."
		reply.warn(text % _ResourceUsers.SCANNED_NODES)


## Keeps what [method warn_of_users] has found in step with a write in the same call.
static func note_write(node: Node, name: String, journal: _Journal) -> void:
	if journal.has_meta(USERS_META):
		var users: _ResourceUsers = journal.get_meta(USERS_META)
		users.note(node, name)
