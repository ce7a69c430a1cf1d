extends Area2D

## How fast a collected coin fades.
@export var speed := 2.0


func _on_body_entered(body: Node2D) -> void:
	body.collect()
	body.speed += 20.0
	var tween := create_tween()
	tween.tween_property(self, "modulate:a", 0.0, 1.0 / speed)
	tween.tween_callback(queue_free)
