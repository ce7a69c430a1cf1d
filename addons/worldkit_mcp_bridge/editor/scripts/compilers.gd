@tool
extends RefCounted
## Gives a file's text to the right compiler, for its errors and warnings.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("diagnostics.gd")
const _FileIndex := preload("../files/file_index.gd")
const GDScriptCompiler := preload("gdscript_compiler.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const ShaderCompiler := preload("shader_compiler.gd")
const TextFiles := preload("../files/text_files.gd")

const EXTENSIONS: Array[String] = ["gd", "gdshader", "gdshaderinc", "cs"]
const CSHARP_NOTE := "C# is not compiled or checked here. godot_check builds it with dotnet."


static func can_check(path: String) -> bool:
	return path.get_extension() in EXTENSIONS and path.get_extension() != "cs"


## A saved include is checked inside the shaders that use it, which [param files] knows.
static func diagnose(path: String, source: String, files: _FileIndex) -> Array[_Diagnostic]:
	if path.get_extension() == "gd":
		return GDScriptCompiler.diagnose(path, _ScriptTokens.new(source))
	if path.get_extension() == "gdshader":
		return ShaderCompiler.diagnose(path, source)
	var users: Array[String] = [path]
	for used in users:
		for user in files.dependants(used):
			if user.get_extension() in ["gdshader", "gdshaderinc"] and not users.has(user):
				users.append(user)
	var shaders := users.filter(func(user: String) -> bool: return user.ends_with(".gdshader"))
	if shaders.is_empty() or source != TextFiles.read_saved(path):
		return ShaderCompiler.diagnose_include(path, source)
	var found: Dictionary[String, _Diagnostic] = {}
	for shader: String in shaders:
		for diagnostic in ShaderCompiler.diagnose(shader, TextFiles.read(shader)):
			found[Diagnostics.key(diagnostic)] = diagnostic
	return found.values()
