@tool
extends RefCounted
## The bits that tell what a body touched in its last move. core/src/movement/member.rs sets them.

const FLOOR := 1
const WALL := 2
const CEILING := 4
const HAZARD := 8
const LADDER := 16
const WATER := 32
const SOLID := FLOOR | WALL | CEILING
