extends SceneTree
## The main loop of a game with a probe, given by --script. It runs before any autoload, and
## leaves a plain SceneTree behind.
##
## Nothing that this preloads may have a static variable. Its initialiser would run before there is
## a tree, and any line of script makes the engine read the editor's first messages, and drop them.

const Probe := preload("probe.gd")


func _init() -> void:
	Probe.install(self)
	root.tree_entered.connect(set_script.bind(null), CONNECT_ONE_SHOT)
