@tool
extends RefCounted
## One call for a picture: finds the scene or resource that it means, and the way to show that.

const _Args := _Screenshot._Args
const _Board := preload("board.gd")
const Codes := preload("../../generated/codes.gd")
const _ContactSheet := preload("../../shared/pictures/contact_sheet.gd")
const _Drawing := preload("../../shared/pictures/parts/drawing.gd")
const _FlatAssets := preload("flat_assets.gd")
const _FramedView := preload("../../shared/pictures/framed_view.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Poses := preload("poses.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const PropertyRef := preload("../../shared/values/property_ref.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Result := _Screenshot._Result
const Samples := preload("samples.gd")
const SceneSource := preload("../../editor/scenes/scene_source.gd")
const _Screenshot := preload("../../generated/tools/screenshot.gd")
const _Shot := preload("../../shared/pictures/shot.gd")
const _Studio := preload("studio.gd")
const _Wishes := preload("../../shared/pictures/wishes.gd")
const Wording := preload("../../core/wording.gd")

const STRIP_COLUMNS := 4

var _args: _Args
var _request: _Request
var _wishes: _Wishes
## What the message calls the subject.
var _title: String


func _init(args: _Args, request: _Request) -> void:
	_args = args
	_request = request
	_wishes = _Wishes.new(args, request)


func take(scenes: _OpenScenes) -> _Result:
	var path := ProjectPaths.resolve_file(_args.path, _request) if _args.has_path else ""
	if _request.failed:
		return null
	_title = path
	if path and not _is_scene(path):
		return await _of_file(path)
	var source := SceneSource.new(scenes, path, _request) if path else null
	var root := source.root if path else _request.scene()
	var node_path := _args.node_path if _args.has_node_path else "."
	var node := null if root == null else NodeLookup.find(root, node_path, _request) as Node
	if node == null:
		return null
	if node != root or path.is_empty():
		_title = node.name + (" in " + path if path else "")
	if _args.has_property:
		return await _of_property(node)
	if path.is_empty() and not _args.has_animation:
		_ContactSheet.warn_of_particles(root, _request)
		return _of_node(root, node, false)
	var is_own := source != null and not source.version.is_empty()
	return await _of_copy(root if is_own else _Studio.copy_of(root), node_path)


static func _is_scene(path: String) -> bool:
	var type := EditorInterface.get_resource_filesystem().get_file_type(path)
	return ResourceFormat.is_scene(path) or type == "PackedScene"


func _of_file(path: String) -> _Result:
	if _args.has_node_path and _args.node_path != ".":
		_request.fail(Codes.INVALID_ARGUMENT, "%s is no scene. Leave out node_path." % path)
	elif path.get_extension() in ["gd", "cs"]:
		_request.fail(Codes.NO_PICTURE, "A script has no picture. Name a scene that uses it.")
	elif not ResourceLoader.exists(path):
		var text := "Godot has not imported %s, or it is no asset. godot_import_files says which."
		_request.fail(Codes.LOAD_FAILED, text % path)
	var resource := (
		null if _request.failed else ResourceFiles.load_current(path, _request) as Resource
	)
	if resource == null:
		return null
	return await _of_property(resource) if _args.has_property else await _of_resource(resource)


func _of_property(holder: Object) -> _Result:
	var property := PropertyRef.new(holder, _args.property, _request)
	var value: Variant = null if _request.failed else property.read()
	_title = "%s of %s" % [_args.property, _title]
	if value is not Resource:
		var text := "%s holds no resource. Name a texture, a TileSet, a material or the like."
		_request.fail(Codes.NO_PICTURE, text % _title)
		return null
	var resource: Resource = value
	return await _of_resource(resource)


func _of_resource(resource: Resource) -> _Result:
	if resource is PackedScene:
		return await _of_copy((resource as PackedScene).instantiate(), ".")
	if _args.has_animation and resource is not SpriteFrames:
		var text := "%s has no nodes to animate. Give the path of a scene that plays the animation."
		_request.fail(Codes.INVALID_ARGUMENT, text % _title)
		return null
	if _FlatAssets.can_show(resource):
		var flat := _FlatAssets.new(_args, _wishes, _request)
		var image := await flat.show(resource)
		var result := _finish(image, flat.summary, flat.board)
		if result != null and flat.area.has_area():
			result.area = var_to_str(flat.area)
		return result
	var sample := Samples.scene_for(resource, _wishes.view, _request)
	if sample == null:
		return null
	_wishes.shows_names = resource is MeshLibrary
	_wishes.shows_collision = _wishes.shows_collision or resource is Shape2D or resource is Shape3D
	return await _of_copy(sample, ".")


func _of_copy(root: Node, node_path: String) -> _Result:
	if root == null:
		_request.fail(Codes.LOAD_FAILED, "Godot cannot build %s. godot_check says why." % _title)
		return null
	var studio := _Studio.new(root, _wishes.shows_navigation, _request)
	var node := NodeLookup.find(root, node_path, _request) if await studio.settle() else null
	if node == null:
		return null
	if _args.has_animation:
		return await _of_animation(studio, root, node)
	studio.warn_of_particles()
	var result := _of_node(root, node, true)
	var animations := _Poses.names_in(root)
	if result != null and animations:
		_request.say(_request.message + " Its animations: %s." % Wording.listed(animations, 20))
	return result


func _of_node(root: Node, node: Node, is_copy: bool) -> _Result:
	var shot := _shot_of(root)
	var result := _finish(shot.of_view(_view_of(root, node, is_copy), node, _args.size), "")
	if result != null:
		_request.say(_request.message + shot.describe(result, true))
	return result


func _of_animation(studio: _Studio, root: Node, node: Node) -> _Result:
	var poses := _Poses.new(root, node, _args, _request)
	var view := _view_of(root, node, true)
	view.wants_layers = poses.moves_layer
	studio.warn_of_particles()
	var shot := _shot_of(root)
	for index in poses.captions.size():
		poses.strike(index)
		if not await studio.settle():
			return null
		view.take_in()
	var side := _Board.room_for(mini(poses.captions.size(), STRIP_COLUMNS), _args.size)
	var board := _Board.new(_args.size, _request)
	var images: Array[Texture2D] = []
	for index in poses.captions.size():
		poses.strike(index)
		var image := shot.of_view(view, node, side) if await studio.settle() else null
		if image == null:
			return null
		images.append(ImageTexture.create_from_image(image))
		board.add(poses.captions[index], image.get_size(), index % STRIP_COLUMNS == 0)
	var drawing := null if _request.failed else board.lay_out(1) as _Drawing
	for index in images.size() if drawing != null else 0:
		drawing.image(images[index], board.places[index])
	var result := _finish(drawing.finish() if drawing != null else null, poses.summary, board)
	if result != null:
		_request.say(_request.message + shot.describe(result, false))
	return result


func _view_of(root: Node, node: Node, is_copy: bool) -> _FramedView:
	var view := _FramedView.new(node, _wishes, _request)
	view.is_whole_scene = node == root
	view.stands_alone = is_copy or not _FramedView.has_viewports(root)
	view.warms_up = is_copy and _ContactSheet.has_gpu_particles(root)
	return view


func _shot_of(root: Node) -> _Shot:
	var shot := _Shot.new(_wishes, _request)
	shot.root = root
	shot.scope = root
	return shot


func _finish(image: Image, summary: String, board: _Board = null) -> _Result:
	if image == null:
		return null
	var sheet := _ContactSheet.new(1, _args.size)
	var width := image.get_width()
	sheet.add(image, 0)
	_request.say("A picture of %s.%s" % [_title, summary])
	var result := sheet.attach_to(_request)
	if board != null:
		result.panels = board.panels
		for panel in result.panels:
			panel.rect = _ContactSheet.scaled(panel.rect, width, result)
	return result
