@tool
extends "builder.gd"
## Answers godot_fit_collision_shape.

const _Encoder := preload("../../shared/values/encoder.gd")
const Extents := preload("../../shared/space/extents.gd")
const _FitCollisionShape := preload("../../generated/tools/fit_collision_shape.gd")
const Meshes := preload("../../shared/space/meshes.gd")
const Shapes := preload("shapes.gd")
const SpriteImages := preload("../../shared/space/sprite_images.gd")


func answer(args: _FitCollisionShape._Args) -> _FitCollisionShape._Result:
	var collider := _editable(args.node_path, ["CollisionShape2D", "CollisionShape3D"])
	var source := _request.node_at(args.source_path)
	if _request.failed:
		return null
	var to_parent := Boxes.global(collider.get_parent()).affine_inverse()
	var fitted := {}
	if collider is Node3D:
		var faces := _faces(source, to_parent)
		fitted = Shapes.fit_3d(args.shape, faces) if faces else {}
	elif args.shape == _FitCollisionShape._Shape.TRIMESH:
		_refuse("A trimesh is a 3D shape. In 2D, use convex.")
	elif source is CanvasItem:
		var transform := Boxes.transform_2d(to_parent * Boxes.global(source))
		var points := transform * _points(source as CanvasItem)
		fitted = Shapes.fit_2d(args.shape, points) if points.size() > 2 else {}
	if fitted.is_empty():
		var wanted := "a mesh in its branch" if collider is Node3D else "opaque pixels or a polygon"
		_refuse("%s shows nothing to fit around. Name a node with %s." % [args.source_path, wanted])
		return null
	_set_resource(collider, fitted)
	var encoder := _Encoder.new(_request.root)
	var position: Variant = encoder.encode(collider.get("position"))
	_request.say("Fitted %s to %s." % [collider.name, source.name])
	return _FitCollisionShape._Result.new(args.node_path, encoder.encode(fitted.shape), position)


# The triangles that the visible meshes of a branch show.
static func _faces(source: Node, to_parent: Transform3D) -> PackedVector3Array:
	var faces := PackedVector3Array()
	for node in _in_tree_order(source):
		if Meshes.has_mesh(node) and (node == source or (node as Node3D).visible):
			var instance := node as MeshInstance3D
			faces.append_array(to_parent * instance.global_transform * instance.mesh.get_faces())
	return faces


static func _points(item: CanvasItem) -> PackedVector2Array:
	var rect := Extents.rect(item)
	var is_sprite := SpriteImages.texture_of(item) != null
	var image := SpriteImages.pixels(SpriteImages.sheet_of(item)) if is_sprite else null
	if image != null:
		var frame := image.get_region(SpriteImages.region_of(item))
		var to_item := SpriteImages.flips_of(item, rect) * Transform2D(0, rect.position)
		return to_item * _opaque_corners(frame)
	var outline := Extents.outline(item)
	return Boxes.corners(rect) if outline.is_empty() and rect.has_area() else outline


# The corners of the opaque stretch of each row. They have the same convex hull as all the opaque
# pixels, and are far fewer.
static func _opaque_corners(image: Image) -> PackedVector2Array:
	var points := PackedVector2Array()
	for y in image.get_height():
		var span := image.get_region(Rect2i(0, y, image.get_width(), 1)).get_used_rect()
		if span.has_area():
			points.append_array(Boxes.corners(Rect2(span.position.x, y, span.size.x, 1)))
	return points
