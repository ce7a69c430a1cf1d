extends RefCounted
## Runs one step at a time, and keeps the input that is held from one into the next.

const _InputTrack := preload("../input/input_track.gd")
const Nodes := preload("nodes.gd")
const _Request := preload("../runtime/request.gd")
const _RunStep := preload("../../generated/probe_calls/run_step.gd")
const Step := preload("../steps/step.gd")

var _inputs: _InputTrack


func run_step(args: _RunStep._Args, request: _Request) -> _RunStep._Result:
	if not request.check_no_step():
		return null
	if _inputs == null:
		_inputs = _InputTrack.new(request.clock)
	for change in args.step.set_:
		var setting := Nodes._SetProperty._Args.new(change.node_path, change.property, change.value)
		Nodes.set_property(setting, request)
	return await Step.new(_inputs, request).run(args.step)
