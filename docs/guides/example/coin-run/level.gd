extends Node2D


func _on_player_coins_changed(total: int) -> void:
	$Hud/Label.text = "Coins: %d" % total
