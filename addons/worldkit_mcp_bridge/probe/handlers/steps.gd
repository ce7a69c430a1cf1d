extends RefCounted
## Runs one step at a time.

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
	var result := await Step.new(_stage, request, args.is_test).run(args.step)
	if result != null and _stage.input_hint():
		if not args.is_test or result.step.has_unmet or not result.failures.is_empty():
			request.warn(_stage.input_hint())
	return result
