extends Node
## What a file of tests extends. Each `test_` method gets a new one in the tree, and may await.

const Errors := preload("errors.gd")

var errors: Errors
var failures: Array[String] = []
var checks := 0


func check(truth: bool, what := "") -> void:
	checks += 1
	if not truth:
		var caller: Dictionary = get_stack().filter(func(it): return it.source != _path())[0]
		failures.append("%s:%d: %s" % [caller.source, caller.line, what])


func check_equal(found: Variant, expected: Variant, what := "") -> void:
	check(found == expected, "%s is %s, and not %s" % [what, found, expected])


## For numbers and vectors.
func check_near(found: Variant, expected: Variant, margin := 0.001, what := "") -> void:
	var gap: Variant = found - expected
	var size: float = absf(gap) if gap is float or gap is int else gap.length()
	check(size <= margin, "%s is %s, and not %s" % [what, found, expected])


## Takes the errors with these words out of the console, and fails if there is none.
func check_error(words: String) -> void:
	var others := errors.messages.filter(func(message): return words not in message)
	check(others.size() < errors.messages.size(), "no error has said: %s" % words)
	errors.messages.assign(others)


## Returns at the start of a physics tick, before any node has been processed in it.
func ticks(count: int) -> void:
	for tick in count:
		await get_tree().physics_frame


## Adds a node that is freed after the test.
func add(node: Node, parent: Node = self) -> Node:
	parent.add_child(node)
	return node


static func _path() -> String:
	return "res://tests/harness/case.gd"
