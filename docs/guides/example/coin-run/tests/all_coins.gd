# res://tests/all_coins.gd
func run(game):
	var coins = game.node("Coins").get_child_count()
	await game.hold("right", 180)
	game.expect_equal(game.node("Hud/Label").text, "Coins: %d" % coins)
