@tool
extends RefCounted
## Asks the engine's shader compiler about a text, without touching the loaded shader.
##
## The compiler tells its findings only as logged messages, and this is where those are read.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("diagnostics.gd")
const Lines := preload("../../core/text/lines.gd")
const _LogBook := preload("../../shared/log_book.gd")
const PathLiterals := preload("../files/path_literals.gd")
const Uids := preload("../../core/uids.gd")

const _Kind := _Diagnostic._Kind
const TYPES: Array[String] = ["canvas_item", "spatial", "particles", "sky", "fog"]

static var _type := RegEx.create_from_string(r"\bshader_type\s+(?:%s)\s*;" % "|".join(TYPES))
static var _directive := RegEx.create_from_string(r"(?m)^[ \t]*#")


static func is_shader(source: String) -> bool:
	return _type.search(source) != null


## The first error of [param source] as the shader at [param path]. It may lie in an included file.
static func diagnose(path: String, source: String) -> Array[_Diagnostic]:
	for literal in PathLiterals.find("%s.gdshader" % path, source):
		if not FileAccess.file_exists(Uids.path_of(literal.target)):
			var line := Lines.number_at(source, literal.start)
			var text := "The included file %s does not exist." % literal.target
			return [Diagnostics.error(_Kind.DEPENDENCY, path, line, text)]
	var errors := _compile(path, source)
	for error in errors:
		if error.type == Logger.ERROR_TYPE_SHADER:
			var file: String = error.file if str(error.file).begins_with("res://") else path
			var line: int = error.line
			var message: String = error.message
			# When the preprocessor fails, the engine compiles the raw text and stops at its first
			# "#", which it calls by its character code.
			if message.contains("#35") and _directive.search(source) != null:
				message = "A preprocessor directive is wrong, at this line or after it."
			return [Diagnostics.error(_Kind.SHADER, file, line, message)]
	if not is_shader(source) and (not errors.is_empty() or source.strip_edges().is_empty()):
		var text := 'A shader starts with "shader_type", then one of %s, then ";".'
		return [Diagnostics.error(_Kind.SHADER, path, 1, text % ", ".join(TYPES))]
	# Without a renderer, the last stage complains of sound shaders.
	if not errors.is_empty() and not str(errors[0].file).ends_with("shader_compiler.cpp"):
		return [Diagnostics.warning(_Kind.SHADER, path, 1, str(errors[0].message))]
	return []


## An include is only sure to be wrong inside a shader, so alone it gets at most a warning.
## It is tried in each common type of shader, and the error that comes latest is told.
static func diagnose_include(path: String, source: String) -> Array[_Diagnostic]:
	var furthest: _Diagnostic = null
	for type: String in TYPES.slice(0, 4):
		var found := diagnose(path, "shader_type %s;\n%s" % [type, source])
		if found.is_empty():
			return []
		if furthest == null or found[0].line > furthest.line:
			furthest = found[0]
	var line := furthest.line - 1 if furthest.path == path else 1
	var text := "%s (Checked alone, outside any shader.)" % furthest.message
	return [Diagnostics.warning(furthest.kind, path, maxi(line, 1), text)]


static func _compile(path: String, source: String) -> Array[Dictionary]:
	var draft := Shader.new()
	draft.set_path_cache(path)
	var compile := func() -> void:
		draft.code = source
		draft.get_rid()
	# The compiler also prints the lines around an error.
	var was_printing := Engine.print_to_stdout
	Engine.print_to_stdout = false
	var errors := _LogBook.keep_out(compile)
	Engine.print_to_stdout = was_printing
	return errors
