class_name Player
extends CharacterBody2D

signal coins_changed(total: int)

@export var speed := 200.0

var coins := 0


func _physics_process(_delta: float) -> void:
	velocity.x = Input.get_axis("left", "right") * speed
	move_and_slide()


func collect() -> void:
	coins += 1
	coins_changed.emit(coins)
