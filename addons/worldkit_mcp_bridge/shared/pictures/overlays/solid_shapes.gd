@tool
extends RefCounted
## Puts 3D collision shapes and navigation into their worlds as lines, for as long as this lives.
## Nobody sees them there, as long as that is less than a frame.

const Boxes := preload("../../boxes.gd")
const _Kind := _ShapeTally._Kind
const _RenderParts := preload("../parts/render_parts.gd")
const _ShapeTally := preload("shape_tally.gd")

## Draws a little nearer than the lines are, since most lie on the surface of a mesh.
const SHADER := """
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_draw_never, skip_vertex_transform%s;
uniform vec4 color : source_color;
void vertex() {
	VERTEX = (MODELVIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	VERTEX *= PROJECTION_MATRIX[3][3] == 0.0 ? vec3(0.997) : vec3(1.0, 1.0, 0.997);
}
void fragment() {
	ALBEDO = color.rgb;
	ALPHA = color.a;
}
"""
const HIDDEN_OPACITY := 0.2
const FACE_OPACITY := 0.3
const ALL_GAME_LAYERS := (1 << 20) - 1

## Compiled once: the shader for what is in sight, and that for what lies behind something.
static var _shaders: Array[Shader] = []

var _tally: _ShapeTally
## A world's scenario, a kind and a primitive → the global points.
var _batches: Dictionary[Array, PackedVector3Array] = {}
var _lines_of_shapes: Dictionary[Shape3D, PackedVector3Array] = {}
## Declared before the meshes, which its instances use.
var _parts := _RenderParts.new()
var _meshes: Array[Mesh] = []


func _init(tally: _ShapeTally) -> void:
	_tally = tally


func add_collision(root: Node) -> void:
	_each(root, "CollisionObject3D", _add_body)
	_each(root, "GridMap", _add_cells.bind(_add_item_collision))
	_each(root, "CSGShape3D", _add_csg)
	_each(root, "RayCast3D", _add_ray)


func add_navigation(root: Node) -> void:
	_each(root, "NavigationRegion3D", _add_region)
	_each(root, "GridMap", _add_cells.bind(_add_item_navigation))
	_each(root, "NavigationLink3D", _add_link)
	_each(root, "NavigationObstacle3D", _add_obstacle)
	for agent: NavigationAgent3D in root.find_children("*", "NavigationAgent3D", true, false):
		var route := agent.get_current_navigation_path()
		if agent.get_parent() is Node3D and route.size() > 1:
			_add(agent.get_parent() as Node3D, _Kind.ROUTE, _joined(route))


## Call after all is added.
func show() -> void:
	for key in _batches:
		var scenario: RID = key[0]
		var color := _ShapeTally.COLORS[key[1]]
		var primitive: Mesh.PrimitiveType = key[2]
		var mesh := Boxes.mesh_of(_batches[key], primitive)
		var is_face := primitive == Mesh.PRIMITIVE_TRIANGLES
		var material := _material(0, Color(color, FACE_OPACITY) if is_face else color)
		if not is_face:
			material.next_pass = _material(1, Color(color, HIDDEN_OPACITY))
		mesh.surface_set_material(0, material)
		_meshes.append(mesh)
		var instance := _parts.keep(RenderingServer.instance_create2(mesh.get_rid(), scenario))
		RenderingServer.instance_set_layer_mask(instance, ALL_GAME_LAYERS)
		var no_shadow := RenderingServer.SHADOW_CASTING_SETTING_OFF
		RenderingServer.instance_geometry_set_cast_shadows_setting(instance, no_shadow)


static func _each(root: Node, type: String, work: Callable) -> void:
	if root.is_class(type):
		work.call(root)
	for node in root.find_children("*", type, true, false):
		work.call(node)


static func _material(index: int, color: Color) -> ShaderMaterial:
	if _shaders.is_empty():
		for mode: String in ["", ", depth_test_disabled"]:
			_shaders.append(Shader.new())
			_shaders[-1].code = SHADER % mode
	var material := ShaderMaterial.new()
	material.shader = _shaders[index]
	material.set_shader_parameter(&"color", color)
	return material


# The ends of the lines that lead through the points.
static func _joined(points: PackedVector3Array) -> PackedVector3Array:
	var ends := PackedVector3Array()
	for index in range(1, points.size()):
		ends.append_array([points[index - 1], points[index]])
	return ends


func _add(
	node: Node3D, kind: _Kind, lines: PackedVector3Array, faces := PackedVector3Array()
) -> void:
	if lines.is_empty() or not _tally.add(kind):
		return
	for primitive: int in [Mesh.PRIMITIVE_LINES, Mesh.PRIMITIVE_TRIANGLES]:
		var points := lines if primitive == Mesh.PRIMITIVE_LINES else faces
		if points:
			var key := [node.get_world_3d().scenario, kind, primitive]
			var batch: PackedVector3Array = _batches.get_or_add(key, PackedVector3Array())
			batch.append_array(points)


func _add_shape(node: Node3D, kind: _Kind, shape: Shape3D, place: Transform3D) -> void:
	if shape == null:
		return
	if not _lines_of_shapes.has(shape):
		var mesh := shape.get_debug_mesh()
		_lines_of_shapes[shape] = PackedVector3Array()
		if mesh.get_surface_count() > 0:
			_lines_of_shapes[shape] = mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
	_add(node, kind, node.global_transform * place * _lines_of_shapes[shape])


func _add_body(body: CollisionObject3D) -> void:
	for id in body.get_shape_owners():
		var kind := _Kind.AREA if body is Area3D else _Kind.BODY
		if body.is_shape_owner_disabled(id):
			kind = _Kind.DISABLED
		for index in body.shape_owner_get_shape_count(id):
			var shape := body.shape_owner_get_shape(id, index)
			_add_shape(body, kind, shape, body.shape_owner_get_transform(id))


func _add_csg(csg: CSGShape3D) -> void:
	if csg.is_root_shape() and csg.use_collision:
		_add_shape(csg, _Kind.BODY, csg.bake_collision_shape(), Transform3D.IDENTITY)


func _add_ray(ray: RayCast3D) -> void:
	var kind := _Kind.RAY if ray.enabled else _Kind.DISABLED
	_add(ray, kind, [ray.global_position, ray.to_global(ray.target_position)])


func _add_cells(map: GridMap, add_item: Callable) -> void:
	for item in map.mesh_library.get_item_list() if map.mesh_library else PackedInt32Array():
		for cell in map.get_used_cells_by_item(item):
			var turn := map.get_cell_item_basis(cell).scaled(Vector3.ONE * map.cell_scale)
			add_item.call(map, item, Transform3D(turn, map.map_to_local(cell)))
			if _tally.is_cut:
				return


func _add_item_collision(map: GridMap, item: int, place: Transform3D) -> void:
	var shapes := map.mesh_library.get_item_shapes(item)
	for index in range(0, shapes.size(), 2):
		var shape: Shape3D = shapes[index]
		var offset: Transform3D = shapes[index + 1]
		_add_shape(map, _Kind.BODY, shape, place * offset)


func _add_item_navigation(map: GridMap, item: int, place: Transform3D) -> void:
	var library := map.mesh_library
	var offset := library.get_item_navigation_mesh_transform(item)
	_add_mesh(map, library.get_item_navigation_mesh(item), place * offset, map.bake_navigation)


func _add_region(region: NavigationRegion3D) -> void:
	if region.navigation_mesh == null or region.navigation_mesh.get_polygon_count() == 0:
		_tally.unbaked.append(region.name)
	_add_mesh(region, region.navigation_mesh, Transform3D.IDENTITY, region.enabled)


func _add_mesh(node: Node3D, mesh: NavigationMesh, place: Transform3D, is_on: bool) -> void:
	if mesh == null:
		return
	var vertices := node.global_transform * place * mesh.get_vertices()
	var lines := PackedVector3Array()
	var faces := PackedVector3Array()
	for index in mesh.get_polygon_count():
		var points := PackedVector3Array()
		for corner in mesh.get_polygon(index):
			if corner < vertices.size():
				points.append(vertices[corner])
		lines.append_array(_joined(points + points.slice(0, 1)))
		for corner in range(2, points.size()):
			faces.append_array([points[0], points[corner - 1], points[corner]])
	_add(node, _Kind.NAVIGATION if is_on else _Kind.DISABLED, lines, faces)


func _add_link(link: NavigationLink3D) -> void:
	var kind := _Kind.LINK if link.enabled else _Kind.DISABLED
	_add(link, kind, [link.get_global_start_position(), link.get_global_end_position()])


func _add_obstacle(obstacle: NavigationObstacle3D) -> void:
	const CORNERS := 24
	var circle := PackedVector3Array()
	for index in CORNERS + 1 if obstacle.radius > 0 else 0:
		circle.append(Vector3.RIGHT.rotated(Vector3.UP, TAU * index / CORNERS) * obstacle.radius)
	var lines := _joined(obstacle.vertices + obstacle.vertices.slice(0, 1)) + _joined(circle)
	_add(obstacle, _Kind.OBSTACLE, obstacle.global_transform * lines)
