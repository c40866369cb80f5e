extends Node
## Hit stop for any node.
