extends "../hits/stage.gd"
## Makes projectiles for the tests.

var ends: Array[TgProjectileEnd] = []
var pellet := TgProjectileKind2D.new()
var slug := TgProjectileKind3D.new()


func watched(projectiles: Node) -> Node:
	projectiles.hit.connect(func(hit): hits.append(hit))
	projectiles.ended.connect(func(end): ends.append(end))
	return add(projectiles)


func causes() -> Array:
	return ends.map(func(end): return end.cause)
