extends "../harness/case.gd"

const Actors := preload("actors.gd")


func test_all_that_runs_by_frames_gets_its_share() -> void:
	for scale in [0.0, 0.05, 0.25]:
		var actor := add(Actors.Counter.new())
		var timer := add(Timer.new(), actor)
		timer.start(10.0)
		var tween := actor.create_tween()
		tween.tween_interval(10.0)
		var player := add(AnimationPlayer.new(), actor)
		player.add_animation_library("", _library())
		player.play("turn")
		var turned := add(Node2D.new(), actor)
		var tree := AnimationTree.new()
		tree.add_animation_library("", _library())
		tree.tree_root = AnimationNodeAnimation.new()
		tree.tree_root.animation = "turn"
		add(tree, turned)
		var sprites := [AnimatedSprite2D.new(), AnimatedSprite3D.new()]
		for sprite in sprites:
			sprite.sprite_frames = SpriteFrames.new()
			for frame in 50:
				sprite.sprite_frames.add_frame("default", PlaceholderTexture2D.new())
			add(sprite, actor).play()
		var read := func():
			return [
				actor.time,
				-timer.time_left,
				tween.get_total_elapsed_time(),
				actor.rotation,
				turned.rotation,
				(sprites[0].frame + sprites[0].frame_progress) / 5.0,
				(sprites[1].frame + sprites[1].frame_progress) / 5.0,
			]
		await ticks(6)
		var before: Array = read.call()
		HitStop.slow(actor, 1.0, scale)
		await ticks(90)
		for index in before.size():
			check_near(read.call()[index] - before[index], 0.5 + scale, 0.05, "part %d" % index)


func test_particles_are_slowed_and_keep_what_the_game_sets() -> void:
	for type in [CPUParticles2D, CPUParticles3D, GPUParticles2D, GPUParticles3D]:
		var particles := add(type.new())
		particles.speed_scale = 2.0
		HitStop.slow(particles, 0.3, 0.3)
		await ticks(4)
		check_near(particles.speed_scale, 0.6)
		particles.speed_scale = 4.0
		await ticks(4)
		check_near(particles.speed_scale, 1.2)
		await ticks(14)
		check_equal(particles.speed_scale, 4.0)


func test_sound_is_lowered_and_paused() -> void:
	for type in [AudioStreamPlayer, AudioStreamPlayer2D, AudioStreamPlayer3D]:
		var actor := add(Node.new())
		var sound := add(type.new(), actor)
		sound.stream = AudioStreamGenerator.new()
		sound.play()
		await ticks(3)
		HitStop.freeze(actor, 0.1)
		HitStop.slow(actor, 0.3, 0.5)
		await ticks(4)
		check(sound.stream_paused)
		await ticks(6)
		check_equal([sound.stream_paused, sound.pitch_scale], [false, 0.5])
		actor.remove_child(sound)
		check_equal(sound.pitch_scale, 1.0)
		sound.free()
	# The mixer's thread lets go of a stopped sound in real time.
	OS.delay_msec(200)


func _library() -> AnimationLibrary:
	var animation := Animation.new()
	animation.length = 3.0
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), ".:rotation")
	animation.track_insert_key(0, 0.0, 0.0)
	animation.track_insert_key(0, 3.0, 3.0)
	var library := AnimationLibrary.new()
	library.add_animation("turn", animation)
	return library
