@tool
extends RefCounted
## The files that a build of C# reads, as they are at one moment. The compiler does not heed
## .gdignore, so the editor's list of files will not do.

const Folders := preload("../../../editor/files/folders.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")

const PROJECT_EXTENSIONS: Array[String] = ["csproj", "props", "targets"]
const OTHER_EXTENSIONS: Array[String] = ["cs", "dll", "resx", "editorconfig", "globalconfig"]
const NAMES: Array[String] = ["global.json", "nuget.config"]
const OUTPUT_FOLDERS: Array[String] = ["bin", "obj"]
## Signs that a project file draws on files which are not looked at here.
const FAR_REACHING: Array[String] = ["../", "..\\", "<Import", "HintPath", "AdditionalFiles"]

## Path → checksum.
var files: Dictionary[String, String] = {}
## Whether the same files are sure to give the same build.
var is_complete := true


static func is_output(path: String) -> bool:
	return path.trim_prefix("res://").get_slice("/", 0) in OUTPUT_FOLDERS


## Any thread may do this.
func read(folder := "res://") -> void:
	var names := Folders.names_in(folder)
	var is_project := Array(names).any(func(it: String) -> bool: return it.ends_with(".csproj"))
	for name in names:
		var path := folder.path_join(name)
		var extension := name.get_extension().to_lower()
		if DirAccess.dir_exists_absolute(path):
			if not name.begins_with(".") and not (is_project and name in OUTPUT_FOLDERS):
				# What is behind a link is not listed.
				is_complete = is_complete and not ProjectPaths.is_link(path, DirAccess.open(folder))
				read(path)
		elif extension in PROJECT_EXTENSIONS:
			var text := FileAccess.get_file_as_string(path)
			is_complete = is_complete and not FAR_REACHING.any(text.contains)
			files[path] = FileAccess.get_md5(path)
		elif extension in OTHER_EXTENSIONS or name.to_lower() in NAMES:
			files[path] = FileAccess.get_md5(path)
