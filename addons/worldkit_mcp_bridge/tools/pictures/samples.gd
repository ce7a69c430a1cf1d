@tool
extends RefCounted
## Builds a small scene that shows a resource in use: a material on a ball and a cube, a theme on
## some controls.

const Aim := preload("../../shared/pictures/aim.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const ShaderCompiler := preload("../../editor/scripts/shader_compiler.gd")
const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const _View := preload("../../generated/types/enums.gd")._View

const SAMPLE_TEXT := "The quick brown fox jumps\nover the lazy dog.\nABCDEFGHIJKLM 0123456789 !?"
const SKIES: Array[String] = ["ProceduralSkyMaterial", "PanoramaSkyMaterial", "PhysicalSkyMaterial"]
const THEMED: Array[String] = [
	"Label", "Button", "CheckBox", "CheckButton", "OptionButton", "LineEdit", "HSlider",
	"ProgressBar",
]


## Null, with the failure recorded, for a resource that has no looks.
static func scene_for(resource: Resource, view: _View, reply: _Reply) -> Node:
	if not _check_shader(resource, reply):
		return null
	var scene := _flat(resource)
	if scene == null:
		scene = _solid(resource, view, reply)
	if scene == null and not reply.failed:
		var advice := "Show a scene that uses it, or read it with godot_read_resource."
		if resource is Animation or resource is AnimationLibrary:
			advice = "Give the path of a scene that plays it, and its name as animation."
		var text := "A resource of the class %s has no picture of its own. %s"
		reply.fail(Codes.NO_PICTURE, text % [resource.get_class(), advice])
	return scene


# In place of a shader with an error, the renderer would quietly draw its default material.
static func _check_shader(resource: Resource, reply: _Reply) -> bool:
	var material := resource as ShaderMaterial
	var shader := resource as Shader if material == null else material.shader
	if shader != null:
		var path := shader.resource_path
		for found in ShaderCompiler.diagnose(path, shader.code):
			if Diagnostics.is_error(found):
				var text := "The shader %s has an error at line %d. Fix it. %s"
				reply.fail(Codes.NO_PICTURE, text % [found.path, found.line, found.message])
	return not reply.failed


# The resource if it is a material, or one for it if it is a shader; null unless it has that mode.
static func _material_of(resource: Resource, mode: Shader.Mode) -> Material:
	var material := resource as ShaderMaterial
	if resource is Shader:
		material = ShaderMaterial.new()
		material.shader = resource
	if material != null:
		return material if material.shader != null and material.shader.get_mode() == mode else null
	match mode:
		Shader.MODE_SPATIAL:
			return resource as BaseMaterial3D
		Shader.MODE_CANVAS_ITEM:
			return resource as CanvasItemMaterial
	return resource as Material if SKIES.any(resource.is_class) else null


static func _flat(resource: Resource) -> Node:
	var material := _material_of(resource, Shader.MODE_CANVAS_ITEM)
	if material != null:
		var sprite := Sprite2D.new()
		sprite.texture = _test_card()
		sprite.material = material
		return sprite
	if resource is StyleBox:
		var panel := Panel.new()
		panel.size = Vector2(240, 120)
		panel.add_theme_stylebox_override(&"panel", resource as StyleBox)
		return _with_margin(panel)
	if resource is Font:
		var label := Label.new()
		label.text = SAMPLE_TEXT
		label.add_theme_font_override(&"font", resource as Font)
		label.add_theme_font_size_override(&"font_size", 48)
		return label
	if resource is Shape2D:
		return _body(StaticBody2D.new(), CollisionShape2D.new(), resource)
	return _gallery(resource as Theme) if resource is Theme else null


static func _solid(resource: Resource, view: _View, reply: _Reply) -> Node:
	if resource is Mesh:
		return _instance(resource as Mesh)
	if resource is MeshLibrary:
		return _shelf(resource as MeshLibrary, view, reply)
	if resource is Shape3D:
		return _body(StaticBody3D.new(), CollisionShape3D.new(), resource)
	var material := _material_of(resource, Shader.MODE_SPATIAL)
	var environment := _environment_of(resource)
	if material == null and environment == null:
		return null
	var scene := Node3D.new()
	for mesh: PrimitiveMesh in [SphereMesh.new(), BoxMesh.new()]:
		var instance := _instance(mesh)
		instance.material_override = material
		if mesh is BoxMesh:
			instance.transform = Transform3D(
				Basis.from_scale(Vector3.ONE * 0.75), Vector3(1, 0, -0.6)
			)
		elif material == null:
			instance.material_override = _mirror()
		scene.add_child(instance)
	if environment != null:
		var surroundings := WorldEnvironment.new()
		surroundings.environment = environment
		scene.add_child(surroundings)
	return scene


static func _environment_of(resource: Resource) -> Environment:
	var sky := resource as Sky
	var material := _material_of(resource, Shader.MODE_SKY)
	if material != null:
		sky = Sky.new()
		sky.sky_material = material
	if sky == null:
		return resource as Environment
	var environment := Environment.new()
	environment.background_mode = Environment.BG_SKY
	environment.sky = sky
	return environment


# Shows the sky above, at which the camera does not look.
static func _mirror() -> Material:
	var material := StandardMaterial3D.new()
	material.metallic = 1
	material.roughness = 0
	return material


static func _instance(mesh: Mesh) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	return instance


static func _body(body: Node, holder: Node, shape: Resource) -> Node:
	holder.set(&"shape", shape)
	body.add_child(holder)
	return body


# The items in rows that face the camera, each named by its id and name.
static func _shelf(library: MeshLibrary, view: _View, reply: _Reply) -> Node:
	const SPACING := 1.15
	var items := Array(library.get_item_list()).filter(library.get_item_mesh)
	if items.is_empty():
		reply.fail(Codes.NO_PICTURE, "The library has no item with a mesh. Add some first.")
		return null
	if items.size() > Limits.PICTURE_NAMES:
		reply.warn(
			"Only the first %d of %d items are shown." % [Limits.PICTURE_NAMES, items.size()]
		)
		items.resize(Limits.PICTURE_NAMES)
	var shelf := Node3D.new()
	var pitch := 0.0
	for item: int in items:
		var instance := _instance(library.get_item_mesh(item))
		instance.name = ("%d %s" % [item, library.get_item_name(item)]).strip_edges()
		instance.transform = library.get_item_mesh_transform(item)
		var box := instance.transform * instance.get_aabb()
		instance.position -= box.get_center()
		pitch = maxf(pitch, box.get_longest_axis_size())
		shelf.add_child(instance)
	var columns := ceili(sqrt(items.size()))
	var facing := Aim.facing(-Aim.direction_of(view))
	for index in items.size():
		var spot := facing * Vector3(index % columns, -floorf(float(index) / columns), 0)
		(shelf.get_child(index) as Node3D).position += spot * pitch * SPACING
	return shelf


static func _gallery(theme: Theme) -> Control:
	var panel := PanelContainer.new()
	var column := VBoxContainer.new()
	panel.theme = theme
	panel.custom_minimum_size.x = 320
	panel.add_child(column)
	for type in THEMED:
		var control: Control = ClassDB.instantiate(type)
		control.set(&"text", type)
		control.set(&"value", 60)
		column.add_child(control)
	return panel


# Leaves room for a shadow.
static func _with_margin(control: Control) -> Control:
	const MARGIN := Vector2(20, 20)
	var around := Control.new()
	around.size = control.size + MARGIN * 2
	control.position = MARGIN
	around.add_child(control)
	return around


# Rings of colour on a clear ground, for a shader to work on.
static func _test_card() -> Texture2D:
	var card := GradientTexture2D.new()
	card.width = 128
	card.height = 128
	card.fill = GradientTexture2D.FILL_RADIAL
	card.fill_from = Vector2(0.5, 0.5)
	card.fill_to = Vector2(1, 0.5)
	card.gradient = Gradient.new()
	card.gradient.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
	card.gradient.offsets = [0, 0.3, 0.55, 0.8]
	card.gradient.colors = [Color.WHITE, Color.ORANGE, Color.ROYAL_BLUE, Color.TRANSPARENT]
	return card
