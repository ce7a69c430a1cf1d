@tool
extends "../../../editor/scripts/diagnostics.gd"
## The dotnet command: where it is, how to have it build, and what its output says.

const ProjectPaths := preload("../../../core/project_paths.gd")

const VARIABLES := {
	"DOTNET_CLI_TELEMETRY_OPTOUT": "1",
	"DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
	"DOTNET_CLI_UI_LANGUAGE": "en",
	"DOTNET_NOLOGO": "1",
}
const FLAGS: Array[String] = [
	"-verbosity:quiet",
	"-terminalLogger:off",
	"-nodeReuse:false",
	"-property:GenerateFullPaths=true",
	# The compiler counts this among its outputs. Without it, it skips a project that is up to date,
	# and that project's warnings would be gone.
	"-property:NonExistentFile=worldkit/never",
]
## An editor that was started from a desktop may have a shorter PATH than a shell.
const USUAL_FOLDERS: Array[String] = [
	"/usr/local/share/dotnet", "/usr/share/dotnet", "/usr/lib/dotnet", "C:/Program Files/dotnet"
]
## MSBuild's one format for all tools: origin(line,column): severity code: text [project]
const MESSAGE := (
	r"(?m)^\s*(?<origin>.+?)(?:\((?<line>\d+)[\d,-]*\))? ?: (?<severity>error|warning) "
	+ r"?(?<code>\w*) ?: (?<text>.*?)(?: \[.*proj(?:::.*)?\])?$"
)


## Empty if there is none.
static func find() -> String:
	var is_windows := OS.get_name() == "Windows"
	var folders := OS.get_environment("PATH").split(";" if is_windows else ":")
	folders.append(OS.get_environment("DOTNET_ROOT"))
	folders.append(OS.get_environment("HOME").path_join(".dotnet"))
	folders.append_array(USUAL_FOLDERS)
	for folder in folders:
		var path := folder.path_join("dotnet.exe" if is_windows else "dotnet")
		if path.is_absolute_path() and FileAccess.file_exists(path):
			return path
	return ""


static func build_arguments(project: String) -> PackedStringArray:
	return ["build", ProjectSettings.globalize_path(project)] + FLAGS


## A message about anything but a file of the game, such as the SDK's own, goes to [param project].
static func read_messages(output: String, project: String) -> Array[_Diagnostic]:
	var found: Dictionary[String, _Diagnostic] = {}
	for one in RegEx.create_from_string(MESSAGE).search_all(output):
		var origin := one.get_string("origin")
		var path := _in_project(origin)
		var line := one.get_string("line").to_int()
		var text := one.get_string("text").strip_edges()
		if one.get_string("code"):
			text = "%s: %s" % [one.get_string("code"), text]
		if path.is_empty() and origin.get_extension() == "cs":
			text = "%s:%d: %s" % [origin, line, text]
		var make := error if one.get_string("severity") == "error" else warning
		var diagnostic: _Diagnostic = make.call(
			_Kind.CSHARP, path if path else project, maxi(line, 1) if path else 1, text
		)
		found[key(diagnostic)] = diagnostic
	return found.values()


## Whether the C# compiler says this, and not what runs before or after it.
static func is_from_compiler(diagnostic: _Diagnostic) -> bool:
	return diagnostic.path.get_extension() == "cs" or diagnostic.message.contains(".cs:")


static func _in_project(origin: String) -> String:
	var root := ProjectPaths.real_root().path_join("")
	var real := ProjectPaths.real_path(origin) if origin.is_absolute_path() else ""
	return "res://" + real.substr(root.length()) if real.findn(root) == 0 else ""
