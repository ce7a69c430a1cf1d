@tool
extends "rules.gd"
## Whether an object has a member, and whether a method or a signal takes its arguments. The same
## holds for code, connections and tracks.

const _ClassMember := preload("../scripts/class_member.gd")
const EngineMembers := preload("../code/engine_members.gd")

const KINDS: Dictionary[String, Array] = {
	"method": ["method"],
	"signal": ["signal"],
	"property": ["property", "signal"],
}


## A sentence if the type cannot have the member, and otherwise nothing.
func lack(type: _ValueType, name: String, kind: String) -> String:
	if kind == "signal" and (is_made("signal", name) or is_made("signal", "*")):
		return ""
	var member := members.find(type, name)
	var is_other_kind := member != null and kind != "property" and member.kind != kind
	if is_other_kind and member.kind in ["method", "signal"] and member.owner != null:
		return "%s of %s is a %s, and no %s." % [name, type.title(), member.kind, kind]
	if not members.lacks(type, name, kind != "property"):
		return ""
	var text := "%s has no %s %s." % [type.title(), kind, spelt(name, kind)]
	if not type.is_exact:
		text = text.trim_suffix(".") + ", nor has any class that extends it."
	return text + members.hint(type, name, KINDS[kind])


## As [method lack], for an object of which nothing is known.
func lack_in_all(name: String, kind: String) -> String:
	if sources.has_fact(Facts.DECLARES + name) or sources.is_in_engine("Object", name):
		return ""
	if EngineMembers.is_method_of_value(name) or name == "new" or is_made("signal", name):
		return ""
	var hint := Wording.did_you_mean(name, sources.names_of(Facts.DECLARES))
	return "No script or engine class has a %s %s.%s" % [kind, spelt(name, kind), hint]


## A sentence if the method or signal cannot be given these. Each is a list of possible types.
func misfit(method: _ClassMember, given: Array) -> String:
	if not method.takes(given.size()):
		return "%s is given %d argument(s)." % [method.call_form(), given.size()]
	for index in mini(given.size(), method.parameters.size()):
		var wanted := members.declared_in(method, method.parameters[index].type)
		var types: Array = given[index]
		if wanted != null and types and not types.any(members.may_be.bind(wanted)):
			var first: _ValueType = types[0]
			var text := "%s is given a %s for %s."
			return text % [method.call_form(), first.title(), method.parameters[index].name]
	return ""


## Reports a method that cannot take what a signal sends, once some arguments are [param dropped]
## and others [param added].
func check_connection(
	sent: _ClassMember, method: _ClassMember, dropped: int, added: int, line: int, cause: _ValueType
) -> void:
	var given := []
	for index in sent.parameters.size() - dropped:
		given.append(_Places.listed(members.declared_in(sent, sent.parameters[index].type)))
	for _bound in added:
		given.append([])
	var fault := misfit(method, given)
	if fault.is_empty():
		return
	# Godot holds nobody to what a script's signal declares.
	var is_certain := sent.owner == null or not method.takes(given.size())
	for count in range(-1, -1 if sent.owner == null else 10):
		if count != sent.parameters.size() and sources.has_fact(_emits(sent, count)):
			if count >= 0 and method.takes(count - dropped + added):
				return
			is_certain = is_certain and count >= 0
	var text := "The signal %s does not fit the method that it is connected to: %s"
	report(is_certain, _Kind.CONNECTION, line, text % [sent.call_form(), fault], cause)


static func spelt(name: String, kind: String) -> String:
	return name + "()" if kind == "method" else '"%s"' % name


static func _emits(sent: _ClassMember, count: int) -> String:
	return "%s%s/%d" % [Facts.EMITS, sent.name, count]
