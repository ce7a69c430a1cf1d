extends RefCounted
## Starts a test framework in the game.

const _Framework := preload("../tests/framework.gd")
const GdUnit := preload("../tests/gdunit4.gd")
const Gut := preload("../tests/gut.gd")
const _Request := preload("../runtime/request.gd")
const _StartTests := preload("../../generated/probe_calls/start_tests.gd")
const _TestKind := preload("../../generated/types/enums.gd")._TestKind

var _framework: _Framework


func start_tests(args: _StartTests._Args, _request: _Request) -> _StartTests._Result:
	if args.kind == _TestKind.GUT:
		_framework = Gut.new(args)
	else:
		_framework = GdUnit.new(args)
	var tree := Engine.get_main_loop() as SceneTree
	tree.process_frame.connect(_framework.start.bind(tree), CONNECT_ONE_SHOT)
	return _StartTests._Result.new()
