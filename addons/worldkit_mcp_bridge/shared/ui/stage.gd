@tool
extends RefCounted
## The viewport in which a stand-in is laid out. It draws nothing, has a language of its own, and
## comes and goes without a signal of the tree.

const _Display := preload("display.gd")
const _Languages := preload("languages.gd")

var viewport := SubViewport.new()

var _host: Node
var _domain_name := StringName("worldkit_ui_%d" % get_instance_id())
var _domain := TranslationServer.get_or_add_domain(_domain_name)


## Under [param host], controls get the project's theme.
func _init(host: Node, languages: _Languages) -> void:
	_host = host
	viewport.size = Vector2i(2, 2)
	viewport.disable_3d = true
	viewport.gui_disable_input = true
	viewport.gui_embed_subwindows = true
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	viewport.process_mode = Node.PROCESS_MODE_DISABLED
	viewport.set_translation_domain(_domain_name)
	for translation in languages.translations:
		_domain.add_translation(translation)
	var main := TranslationServer.get_or_add_domain(&"")
	for info in ClassDB.class_get_property_list(&"TranslationDomain", true):
		var property: String = info.name
		if property.begins_with("pseudolocalization"):
			_domain.set(property, main.get(property))


func show(display: _Display, locale: String) -> void:
	var is_new_locale := locale != _domain.get_locale_override()
	_domain.set_locale_override(locale)
	viewport.size_2d_override = Vector2i(display.screen.size.round())
	if not viewport.is_inside_tree():
		_quietly(_host.add_child.bind(viewport, false, Node.INTERNAL_MODE_BACK))
	elif is_new_locale:
		viewport.propagate_notification(Node.NOTIFICATION_TRANSLATION_CHANGED)
	viewport.canvas_transform = display.camera


func close() -> void:
	if viewport.is_inside_tree():
		_quietly(_host.remove_child.bind(viewport))
	viewport.free()
	TranslationServer.remove_domain(_domain_name)


func _quietly(change: Callable) -> void:
	var tellers: Array[Object] = [_host, _host.get_tree()]
	for teller in tellers:
		teller.set_block_signals(true)
	change.call()
	for teller in tellers:
		teller.set_block_signals(false)
