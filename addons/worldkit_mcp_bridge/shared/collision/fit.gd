@tool
extends RefCounted
## Compares the box around a node's collision with the one around what it draws.

const Boxes := preload("../boxes.gd")
const Colliders := preload("colliders.gd")
const Extents := preload("../space/extents.gd")
const Limits := preload("../../generated/limits.gd")
const _Solid := preload("solid.gd")
const _Solids := preload("solids.gd")
const SpriteImages := preload("../space/sprite_images.gd")

## Of the drawn size, the difference that nobody would notice.
const TOLERANCE := 0.05
## Each axis' low side, and its high side.
const SIDES_2D: Array[String] = ["left", "right", "top", "bottom"]
const SIDES_3D: Array[String] = ["-x", "+x", "bottom", "top", "-z", "+z"]
const DRAWN_2D: Array[String] = [
	"Sprite2D",
	"AnimatedSprite2D",
	"Polygon2D",
	"MeshInstance2D",
	"ColorRect",
	"TextureRect",
	"NinePatchRect",
]
const DRAWN_3D: Array[String] = ["MeshInstance3D", "SpriteBase3D", "CSGShape3D"]


## The colliders that stand for a node: itself, else the bodies below it, else the areas.
static func colliders_of(node: Node, is_3d: bool) -> Array[Node]:
	var whole := Colliders.whole_of(node)
	if Colliders.is_collider(whole):
		return [whole]
	var all := Colliders.below(node, is_3d)
	var bodies := all.filter(func(it: Node) -> bool: return not Colliders.is_area(it))
	return bodies if bodies else all


## Global; AABB() if the node has no shape that collides. A pickup's area is no foot to stand on.
static func collision_box(node: Node, solids: _Solids, with_areas := false) -> AABB:
	var box := AABB()
	for collider in colliders_of(node, solids.is_3d):
		if Colliders.is_map(collider) or (Colliders.is_area(collider) and not with_areas):
			continue
		for solid in solids.active(collider):
			if solid.box != _Solid.EVERYWHERE:
				box = _merged(box, solid.box)
	return box


## Global; AABB() if the branch draws nothing.
static func drawn_box(node: Node, is_3d: bool) -> AABB:
	var box := AABB()
	var nodes: Array[Node] = [node]
	for part in nodes:
		if nodes.size() < Limits.SCANNED_CHILDREN and part is not CSGShape3D:
			nodes.append_array(part.get_children().filter(_is_shown))
		if (DRAWN_3D if is_3d else DRAWN_2D).any(part.is_class):
			var own := (
				Extents.box(part as Node3D) if is_3d else Boxes.box_of(_rect_of(part as CanvasItem))
			)
			if own.has_surface():
				box = _merged(box, Boxes.global(part) * _pose_of(part) * own)
	return box


## Side → how far the collision sticks out, for the sides where that is noticeable.
static func gaps(collision: AABB, drawn: AABB, is_3d: bool) -> Dictionary:
	var found := {}
	var sides := SIDES_3D if is_3d else SIDES_2D
	for index in sides.size():
		var axis := index >> 1
		var gap := drawn.position[axis] - collision.position[axis]
		if index & 1:
			gap = collision.end[axis] - drawn.end[axis]
		if absf(gap) > maxf(drawn.size[axis] * TOLERANCE, 0.01 if is_3d else 1.0):
			found[sides[index]] = Boxes.number(gap)
	return found


static func _is_shown(node: Node) -> bool:
	return node.get(&"visible") != false and node is not CanvasLayer and node is not Viewport


# A skinned mesh is drawn where its bones put it. The first bone stands for all.
static func _pose_of(node: Node) -> Transform3D:
	var instance := node as MeshInstance3D
	if instance == null or instance.skin == null or instance.skin.get_bind_count() == 0:
		return Transform3D.IDENTITY
	var skeleton := instance.get_node_or_null(instance.skeleton) as Skeleton3D
	if skeleton == null:
		return Transform3D.IDENTITY
	var name := instance.skin.get_bind_name(0)
	var bone := skeleton.find_bone(name) if name else instance.skin.get_bind_bone(0)
	if bone < 0 or bone >= skeleton.get_bone_count():
		return Transform3D.IDENTITY
	return skeleton.get_bone_global_rest(bone) * instance.skin.get_bind_pose(0)


# A sprite counts by its opaque pixels.
static func _rect_of(item: CanvasItem) -> Rect2:
	var rect := Extents.rect(item)
	var is_sprite := SpriteImages.texture_of(item) != null
	var image := SpriteImages.pixels(SpriteImages.sheet_of(item)) if is_sprite else null
	var region := Rect2i(SpriteImages.region_of(item)) if image != null else Rect2i()
	if not region.has_area() or not Rect2i(Vector2i.ZERO, image.get_size()).encloses(region):
		return rect
	var to_item := SpriteImages.flips_of(item, rect) * Transform2D(0, rect.position)
	return to_item * Rect2(image.get_region(region).get_used_rect())


static func _merged(box: AABB, more: AABB) -> AABB:
	return more if box == AABB() else box.merge(more)
