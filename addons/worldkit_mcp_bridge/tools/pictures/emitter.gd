@tool
extends RefCounted
## Particles that an animation turns on and off. No time passes for a pose, so they run throughout,
## and are hidden at the moments when none would be alive.

var _node: Node
## From and until when there are particles, in seconds.
var _spans := PackedVector2Array()


func _init(node: Node, animation: Animation, track: int) -> void:
	_node = node
	var speed: float = node.get(&"speed_scale")
	var life: float = node.get(&"lifetime") / maxf(speed, 0.001)
	var burst: float = life * (2 - node.get(&"explosiveness")) if node.get(&"one_shot") else INF
	var keys := animation.track_get_key_count(track)
	if node.get(&"emitting") and (keys == 0 or animation.track_get_key_time(track, 0) > 0):
		_spans.append(Vector2(0, burst))
	for key in keys:
		var time := animation.track_get_key_time(track, key)
		if animation.track_get_key_value(track, key):
			_spans.append(Vector2(time, time + burst))
			continue
		for index in _spans.size():
			_spans[index].y = minf(_spans[index].y, time + life)
	node.set(&"emitting", true)


func show_as_at(time: float) -> void:
	var is_alive := false
	for span in _spans:
		is_alive = is_alive or (span.x <= time and time <= span.y)
	# The node's own properties may be animated too, and its children stay.
	if _node is CanvasItem:
		var item := _node as CanvasItem
		var tint := item.self_modulate if is_alive else Color.TRANSPARENT
		RenderingServer.canvas_item_set_self_modulate(item.get_canvas_item(), tint)
	else:
		var visual := _node as VisualInstance3D
		var layers := visual.layers if is_alive else 0
		RenderingServer.instance_set_layer_mask(visual.get_instance(), layers)
