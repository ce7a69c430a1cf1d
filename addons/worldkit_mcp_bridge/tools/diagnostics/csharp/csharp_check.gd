@tool
extends "../../../editor/scripts/diagnostics.gd"
## Builds the project's C# for godot_check. A build may outlast the call that began it, and its
## findings are kept until one of its files changes.

const _Access := preload("../../../editor/state/access.gd")
const _BuildInputs := preload("build_inputs.gd")
const Dotnet := preload("dotnet.gd")
const Limits := preload("../../../generated/limits.gd")
const _Pace := preload("../../../core/pace.gd")
const _Program := preload("../../../editor/programs/program.gd")
const _Request := preload("../../request.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const TypedSettings := preload("../../../core/typed_settings.gd")

const NOT_COMPILED := "C# is not compiled: "

var _host: Node
var _access: _Access
## The latest build, which is null before the first, and what it read.
var _build: _Program
var _built_project: String
var _built_inputs: _BuildInputs
## Its findings are told once even if they cannot be kept, or a long build would never get done.
var _is_told := false


class _Outcome:
	var found: Array[_Diagnostic] = []
	var is_compiled := false
	var is_under_way := false


func _init(host: Node, access: _Access) -> void:
	_host = host
	_access = access


static func is_source(path: String) -> bool:
	return path.get_extension() in ["cs", "csproj"] and not _BuildInputs.is_output(path)


## If the compiler does not run, a warning says why.
func run(request: _Request, until_msec: int) -> _Outcome:
	var outcome := _Outcome.new()
	var project := _project_file()
	var obstacle := _obstacle(project, request)
	if obstacle:
		request.warn(NOT_COMPILED + obstacle)
		return outcome
	var inputs := _BuildInputs.new()
	await _Pace.new(request.next_frame, "the list of C# files").run_on_thread(inputs.read)
	while not request.failed and Time.get_ticks_msec() < until_msec:
		var is_same_code := _build != null and _built_inputs.files == inputs.files
		is_same_code = is_same_code and _built_project == project
		if _build != null and _build.is_running:
			# Also for other code, since two builds would write the same files.
			await request.next_frame("dotnet build")
		elif is_same_code and (not _is_told or (inputs.is_complete and _read().is_compiled)):
			return _tell(request)
		elif _access.allows(request.client, _Access._Level.EDIT):
			_start(project, inputs)
		else:
			break
	outcome.is_under_way = true
	request.warn(NOT_COMPILED + "dotnet build is not done yet. Call again for its findings.")
	return outcome


func _obstacle(project: String, request: _Request) -> String:
	if not _access.allows(request.client, _Access._Level.EDIT):
		return 'a build runs the project\'s own code, so it needs access "edit".'
	if project.is_empty():
		return (
			"res:// has no .csproj, or several and none that dotnet/project/assembly_name names."
			+ " Godot's .NET build makes one with Project > Tools > C# > Create C# solution."
		)
	if Dotnet.find().is_empty():
		return (
			"there is no dotnet on the editor's PATH or in DOTNET_ROOT. Install the .NET SDK"
			+ " (https://dotnet.microsoft.com/download), and restart the editor."
		)
	return ""


static func _project_file() -> String:
	var named := "res://%s.csproj" % TypedSettings.text("dotnet/project/assembly_name")
	var is_project := func(name: String) -> bool: return name.get_extension() == "csproj"
	var all := Array(DirAccess.get_files_at("res://")).filter(is_project)
	if named.get_file() in all:
		return named
	return "res://%s" % all[0] if all.size() == 1 else ""


func _start(project: String, inputs: _BuildInputs) -> void:
	if _build != null:
		_build.queue_free()
	_build = _Program.new()
	_built_project = project
	_built_inputs = inputs
	_is_told = false
	_host.add_child(_build)
	var arguments := Dotnet.build_arguments(project)
	_build.start(Dotnet.find(), arguments, Limits.PROGRAM_SECONDS, Dotnet.VARIABLES)


func _read() -> _Outcome:
	var outcome := _Outcome.new()
	outcome.found = Dotnet.read_messages(_build.output(), _built_project)
	var errors := outcome.found.filter(is_error)
	outcome.is_compiled = _build.exit_code == 0 or errors.any(Dotnet.is_from_compiler)
	return outcome


func _tell(request: _Request) -> _Outcome:
	_is_told = true
	var outcome := _read()
	var unsaved := Array(TextFiles.unsaved_paths()).filter(is_source)
	if outcome.is_compiled and unsaved:
		request.warn("C# is compiled as saved, without the edits in %s." % Wording.listed(unsaved))
	elif not outcome.is_compiled:
		request.warn(NOT_COMPILED + _why_it_failed(outcome))
	return outcome


func _why_it_failed(outcome: _Outcome) -> String:
	if _build.is_overdue:
		return "dotnet build was ended after %d seconds." % Limits.PROGRAM_SECONDS
	var errors := outcome.found.filter(is_error)
	if errors:
		var first: _Diagnostic = errors[0]
		return "dotnet build failed outside the code, in %s: %s" % [first.path, first.message]
	var said := (_build.error_output() + "\n" + _build.output()).replace("\n", " ").strip_edges()
	var text := "dotnet build ended with %d. Is a .NET SDK installed that fits the project? %s"
	return text % [_build.exit_code, Wording.clipped(said, MAX_MESSAGE)]
