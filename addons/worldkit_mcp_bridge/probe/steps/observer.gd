@abstract
extends RefCounted
## Follows the frames of one step, and adds to its result. The step loads such a script only when it
## is asked for, so that no other step pays for it.

const _Request := preload("../runtime/request.gd")
const _StepPlan := preload("../../generated/types/step_plan.gd")
const _StepResult := preload("../../generated/types/step_result.gd")


@abstract func begin(plan: _StepPlan, planned_frames: int, request: _Request) -> void


@abstract func end_frame() -> void


## Called after the last frame, also of a step that failed or was cancelled.
@abstract func end() -> void


@abstract func report(result: _StepResult) -> void
