@tool
extends RefCounted
## One shape in its global place. In 2D, the plane is z = 0.

const Boxes := preload("../boxes.gd")
const Extents := preload("../space/extents.gd")
const _Solid := preload("solid.gd")

const EVERYWHERE := AABB(Vector3(-1e6, -1e6, -1e6), Vector3(2e6, 2e6, 2e6))
const DRAWN_ONLY := "It is drawn, and has no collision of its own."

## The body, area, map or CSG root; null for the shape of a query.
var node: Node
## The CollisionShape or CollisionPolygon.
var part: Node
## A Vector3i, or null.
var cell: Variant = null
## A Shape2D or a Shape3D; for what is only drawn, also a Mesh.
var shape: Resource
var transform: Transform3D
var box: AABB
var layer := 0
var mask := 0
var is_one_way := false
## Why nothing collides with it; empty if things do.
var excuse := ""


## The box of a shape, in its own coordinates.
static func box_of(of: Resource) -> AABB:
	if of is WorldBoundaryShape2D or of is WorldBoundaryShape3D:
		return EVERYWHERE
	if of is Shape2D:
		return Boxes.box_of((of as Shape2D).get_rect())
	return (of as Mesh).get_aabb() if of is Mesh else Extents.shape_box(of as Shape3D)


func _init(its_shape: Resource, place: Transform3D, own_box: AABB) -> void:
	shape = its_shape
	transform = place
	box = own_box if own_box == EVERYWHERE else place * own_box


## The same shape in another place, with no node.
func moved(by: Vector3) -> _Solid:
	return _Solid.new(shape, transform.translated(by), box_of(shape))


func is_3d() -> bool:
	return shape is not Shape2D


func is_area() -> bool:
	return node is Area2D or node is Area3D


## Physics tests no two of these against each other.
func is_concave() -> bool:
	var is_mesh := shape is ConcavePolygonShape2D or shape is ConcavePolygonShape3D
	return is_mesh or shape is HeightMapShape3D or box == EVERYWHERE
