extends "res://unit/test_case.gd"

const Grid := preload("res://addons/worldkit_mcp_bridge/shared/cells/grid.gd")
const Shapes := preload("res://addons/worldkit_mcp_bridge/tools/world/cells/stroke_shapes.gd")
const Shape := Shapes._Shape


func test_a_line_has_one_cell_for_each_step_of_its_longer_side():
	var cells := Shapes.cells(Shape.LINE, [Vector3i.ZERO, Vector3i(3, -1, 0)], Vector3i.UP)
	expect_equal(cells, [Vector3i.ZERO, Vector3i(1, 0, 0), Vector3i(2, -1, 0), Vector3i(3, -1, 0)])


func test_an_outline_is_the_rim_of_its_rectangle():
	var corners: Array[Vector3i] = [Vector3i(2, 2, 0), Vector3i.ZERO]
	var rim := Shapes.cells(Shape.OUTLINE, corners, Vector3i.UP)
	var all := Shapes.cells(Shape.RECT, corners, Vector3i.UP)
	var inside := all.filter(func(cell): return cell not in rim)
	expect_equal(inside, [Vector3i(1, 1, 0)])


func test_the_count_is_that_of_the_distinct_cells_at_any_size():
	for far in Grid.cells_in(Vector3i(-3, 0, 0), Vector3i(3, 2, 3)):
		for shape in [Shape.LINE, Shape.RECT, Shape.OUTLINE]:
			var points: Array[Vector3i] = [Vector3i.ZERO, far]
			var cells := Shapes.cells(shape, points, Vector3i.BACK)
			var distinct := {}
			for cell in cells:
				distinct[cell] = true
			var count := Shapes.count(shape, points, Vector3i.BACK)
			expect_equal([cells.size(), distinct.size()], [count, count], [shape, far])
