@tool
extends RefCounted
## Which pixels of which image a Sprite2D or an AnimatedSprite2D shows now.

const Extents := preload("extents.gd")


## Null for a node that is no sprite, or shows nothing.
static func texture_of(node: Node) -> Texture2D:
	if node is AnimatedSprite2D:
		return Extents.frame_texture(node as AnimatedSprite2D)
	return (node as Sprite2D).texture if node is Sprite2D else null


## The whole image, of which the sprite may show a part.
static func sheet_of(sprite: Node) -> Texture2D:
	var texture := texture_of(sprite)
	var part := texture as AtlasTexture
	return part.atlas if part != null and part.atlas != null else texture


## The shown part of [method sheet_of], in pixels.
static func region_of(node: Node) -> Rect2:
	var texture := texture_of(node)
	var region := Rect2(Vector2.ZERO, texture.get_size())
	var sprite := node as Sprite2D
	if sprite != null:
		region = sprite.region_rect if sprite.region_enabled else region
		region.size /= Vector2(sprite.hframes, sprite.vframes)
		region.position += region.size * Vector2(sprite.frame_coords)
	if texture is AtlasTexture:
		region.position += (texture as AtlasTexture).region.position
	return region


## Mirrors points within [param rect] as the sprite mirrors its image.
static func flips_of(sprite: Node, rect: Rect2) -> Transform2D:
	var scale := Vector2(-1 if sprite.get("flip_h") else 1, -1 if sprite.get("flip_v") else 1)
	return Transform2D(0, scale, 0, rect.get_center() * (Vector2.ONE - scale))


## Null for a texture whose pixels exist only on the graphics card.
static func pixels(texture: Texture2D) -> Image:
	var image := texture.get_image()
	if image != null and image.is_compressed():
		image = image.duplicate()
		image.decompress()
	return image
