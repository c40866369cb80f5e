extends "../hits/stage.gd"
## Makes bullets for the tests.

var ends: Array[TgBulletEnd] = []
var pellet := TgBulletType2D.new()
var slug := TgBulletType3D.new()


func watched(bullets: Node) -> Node:
	bullets.hit.connect(func(hit): hits.append(hit))
	bullets.ended.connect(func(end): ends.append(end))
	return add(bullets)


func causes() -> Array:
	return ends.map(func(end): return end.cause)
