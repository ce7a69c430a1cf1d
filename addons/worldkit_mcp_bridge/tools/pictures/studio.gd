@tool
extends RefCounted
## Holds a scene that is not open in a world of its own, where it is laid out and can be drawn.
## Nothing in it is processed. The scene is freed with this object.

const FramedView := preload("../../shared/pictures/framed_view.gd")
const _Task := preload("../../editor/state/task.gd")
const Wording := preload("../../core/wording.gd")

## These draw only in the editor, and the picture should be what the game shows.
const EDITOR_OUTLINES: Array[String] = [
	"Camera2D", "CollisionPolygon2D", "CollisionShape2D", "Joint2D", "LightOccluder2D", "Marker2D",
	"NavigationLink2D", "NavigationObstacle2D", "NavigationRegion2D", "Path2D", "RayCast2D",
	"ShapeCast2D", "VisibleOnScreenNotifier2D",
]
const PARTICLES: Array[String] = [
	"CPUParticles2D", "CPUParticles3D", "GPUParticles2D", "GPUParticles3D"
]
const SUN_DEGREES := Vector3(-50, -25, 0)

var _viewport := SubViewport.new()
var _task: _Task


## A copy of an open scene as it would be saved now. It shares no resource that is local to a scene.
static func copy_of(root: Node) -> Node:
	var packed := PackedScene.new()
	packed.pack(root)
	return packed.instantiate()


func _init(root: Node, shows_navigation: bool, task: _Task) -> void:
	_task = task
	_viewport.size = FramedView.screen_size()
	_viewport.own_world_3d = true
	_viewport.gui_embed_subwindows = true
	_viewport.gui_disable_input = true
	_viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_viewport.process_mode = Node.PROCESS_MODE_DISABLED
	_viewport.set_translation_domain(&"")
	for node: Node in [root] + root.find_children("*", "", true, false):
		_quieten(node)
		# The editor tints a region through a canvas item of its own, which cannot be hidden alone.
		if node is NavigationRegion2D and not shows_navigation:
			(node as NavigationRegion2D).navigation_polygon = null
	if root.get(&"visible") == false:
		root.set(&"visible", true)
		task.warn("The scene's root is hidden. The picture shows it all the same.")
	_viewport.add_child(root)
	# Only below the editor's 2D viewport do controls get the project's theme. But there, the editor
	# would put out the preview sun of the person's scene for that of a 3D scene.
	var parent: Node = EditorInterface.get_editor_viewport_2d()
	if FramedView.is_3d(root):
		parent = parent.get_window()
		_add_light()
	# A tool script that builds in "the edited scene" must find this one, and not the person's.
	var tree := parent.get_tree()
	var edited := tree.edited_scene_root
	tree.edited_scene_root = root
	parent.add_child(_viewport, false, Node.INTERNAL_MODE_BACK)
	tree.edited_scene_root = edited
	# With no parent, its inner viewports are drawn also while the editor's window is not.
	RenderingServer.viewport_set_parent_viewport(_viewport.get_viewport_rid(), RID())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(_viewport):
		_viewport.free()


## Awaits the layouts, meshes and skeletons that follow a change at the end of its frame.
func settle() -> bool:
	return await _task.next_frame("the scene to be drawn")


func warn_of_particles() -> void:
	var names := PackedStringArray()
	for node in _viewport.find_children("*", "", true, false):
		if PARTICLES.any(node.is_class) and node.get(&"emitting") and node.get(&"visible"):
			names.append(node.name)
	if names:
		var text := "No time passes here: the particles of %s stand still, as after a while."
		_task.warn(text % Wording.listed(names))


static func _quieten(node: Node) -> void:
	if node is AnimationMixer:
		(node as AnimationMixer).active = false
	elif node is SubViewport:
		(node as SubViewport).render_target_update_mode = SubViewport.UPDATE_ALWAYS
	elif node is Window:
		var window := node as Window
		var was_visible := window.visible
		window.visible = false
		window.force_native = false
		window.exclusive = false
		window.transient = false
		window.unfocusable = true
		window.visible = was_visible
	elif PARTICLES.any(node.is_class):
		# No time passes here, so they are shown as they are once they have run for a while.
		if not node.get(&"preprocess"):
			node.set(&"preprocess", node.get(&"lifetime") * (0.5 if node.get(&"one_shot") else 1.0))
	elif EDITOR_OUTLINES.any(node.is_class):
		# Only a tool script can draw something of its own here.
		var script: Script = node.get_script()
		if script == null or not script.is_tool():
			(node as CanvasItem).self_modulate = Color.TRANSPARENT


# As the editor's preview does, where the scene has none.
func _add_light() -> void:
	if not _has_any("DirectionalLight3D"):
		var sun := DirectionalLight3D.new()
		sun.rotation_degrees = SUN_DEGREES
		sun.shadow_enabled = true
		_viewport.add_child(sun)
	if not _has_any("WorldEnvironment"):
		var surroundings := WorldEnvironment.new()
		surroundings.environment = Environment.new()
		surroundings.environment.background_mode = Environment.BG_CLEAR_COLOR
		surroundings.environment.ambient_light_source = Environment.AMBIENT_SOURCE_SKY
		surroundings.environment.reflected_light_source = Environment.REFLECTION_SOURCE_SKY
		surroundings.environment.sky = Sky.new()
		surroundings.environment.sky.sky_material = ProceduralSkyMaterial.new()
		_viewport.add_child(surroundings)


func _has_any(type: String) -> bool:
	var nodes := _viewport.find_children("*", "", true, false)
	return nodes.any(func(node: Node) -> bool: return node.is_class(type))
