extends RefCounted
## Runs one step at a time.

const Nodes := preload("nodes.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _Request := preload("../runtime/request.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const _Stage := preload("../steps/stage.gd")
const Step := preload("../steps/step.gd")

var _stage: _Stage


func run_step(args: _RunStep._Args, request: _Request) -> _RunStep._Result:
	if not request.check_no_step():
		return null
	if _stage == null:
		_stage = _Stage.new(request.clock)
	for path in args.later_paths:
		_stage.look_out_for(path)
	var result := await play(args.step, _stage, request, args.is_test)
	if result != null and _stage.input_hint():
		if not args.is_test or result.step.has_unmet or not result.failures.is_empty():
			request.warn(_stage.input_hint())
	return result


static func play(
	step: _PlaytestStep, stage: _Stage, request: _Request, is_test: bool
) -> _RunStep._Result:
	for change in step.set_:
		var setting := Nodes._SetProperty._Args.new(change.node_path, change.property, change.value)
		Nodes.set_property(setting, request)
	return await Step.new(stage, request, is_test).run(step)
