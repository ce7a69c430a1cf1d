extends "res://unit/test_case.gd"

const Pairing := preload("res://addons/worldkit_mcp_bridge/shell/connection/pairing.gd")


func test_only_exact_loopback_addresses_are_allowed():
	for url in ["ws://127.0.0.1:6506", "ws://[::1]:65535"]:
		expect_true(Pairing.is_allowed_url(url), url)
	for url in [
		"ws://localhost:6506",
		"ws://127.0.0.1",
		"ws://127.0.0.1:0",
		"ws://127.0.0.1:65536",
		"ws://127.0.0.1:6506/",
		"ws://127.0.0.1:6506?a",
		"ws://127.0.0.1:6506#a",
		"ws://127.0.0.1:6506\n",
		"ws://a:b@127.0.0.1:6506",
		"wss://127.0.0.1:6506",
	]:
		expect_false(Pairing.is_allowed_url(url), url)
