// The game of reference_game.rs, in C#: a tile map, combat, bullets and a rollback. A tick makes no garbage.
using System;
using System.Linq;
using Tegotae;

// All that a rollback has to undo. The first body is the hero's.
sealed class State : IDisposable
{
    public readonly TgCombat2 Combat;
    public readonly TgProjectiles2 Bullets;
    public readonly TgNavigator2 Navigator;
    public readonly TgBody2[] Bodies;

    public State(TgCombat2 combat, TgProjectiles2 bullets, TgNavigator2 navigator, TgBody2[] bodies)
    {
        Combat = combat;
        Bullets = bullets;
        Navigator = navigator;
        Bodies = bodies;
    }

    public State Clone()
    {
        return new State(Combat.Clone(), Bullets.Clone(), Navigator.Clone(), Bodies.Select(body => body.Clone()).ToArray());
    }

    public void CopyFrom(State source)
    {
        Combat.CopyFrom(source.Combat);
        Bullets.CopyFrom(source.Bullets);
        Navigator.CopyFrom(source.Navigator);
        for (var nth = 0; nth < Bodies.Length; nth++) Bodies[nth].CopyFrom(source.Bodies[nth]);
    }

    public void Dispose()
    {
        Combat.Dispose();
        Bullets.Dispose();
        Navigator.Dispose();
        foreach (var body in Bodies) body.Dispose();
    }
}

sealed class Game
{
    const int Actors = 3;
    const double OneTick = 1.0 / 60;
    const string Level = "#..................#\n"
                       + "#..................#\n"
                       + "#.........----.....#\n"
                       + "#..................#\n"
                       + "#......#.......##..#\n"
                       + "####################\n";

    readonly TgTileMap map = TgTileMap.FromText(new TgTileGrid { TileSize = new TgVec2(16, 16) }, Level, new TgLetter[0], 0);
    readonly State now;
    readonly TgActor[] actors = new TgActor[Actors];
    readonly TgMover[] movers = new TgMover[Actors];
    readonly TgBody2Handle[] handles = new TgBody2Handle[Actors];
    readonly TgAttackId slash;
    readonly TgProjectileKindId spark;
    readonly TgJudge2Func judge;
    TgCombatEvent2[] events = new TgCombatEvent2[16];
    int hits;

    Game()
    {
        now = new State(TgCombat2.Create(), TgProjectiles2.Create(60), TgNavigator2.Create(map), new TgBody2[Actors]);
        judge = Judge;
        var profile = map.Profile(new TgVec2(10, 14));
        profile.Speed = 90;
        profile.JumpHeight = 40;
        profile.TimeToApex = 0.32f;
        TgBlow cut = TgBlow.Default, sting = TgBlow.Default;
        cut.Damage = 10;
        cut.AttackerStop.Ticks = cut.VictimStop.Ticks = 5;
        cut.KnockBackAway = 120;
        cut.KnockBackUp = 100;
        sting.Damage = 4;
        var kind = TgProjectileKind.Default;
        kind.Radius = 2;
        kind.Bounces = 1;

        now.Combat.SetYDown(true);
        var hurtbox = now.Combat.AddHurtbox(Tg.Box2(new TgVec2(-5, -14), new TgVec2(5, 0)));
        using (var attack = TgAttack2.Create(Tg.Box2(new TgVec2(0, -14), new TgVec2(24, 0)), cut, 2, 3, 8))
        {
            slash = now.Combat.AddAttack(attack);
        }
        spark = now.Bullets.AddKind(kind, sting);
        for (var nth = 0; nth < Actors; nth++)
        {
            var feet = new TgVec2(40 + 120 * nth, 80);
            handles[nth] = now.Bodies[nth] = TgBody2.Create(profile, feet);
            actors[nth] = now.Combat.Spawn(hurtbox, nth > 0 ? 1u : 0u, 1000, new TgPose2 { Position = feet });
            movers[nth] = now.Navigator.Add(profile, now.Bodies[nth]);
            if (nth > 0) now.Navigator.Chase(movers[nth], movers[0]);
        }
    }

    // The hero takes only half of a blow.
    TgOutcome Judge(TgHit2 hit, TgBlow dealt, ref TgBlow taken)
    {
        if (hit.Outcome == TgOutcome.Lands && hit.Victim.Id == actors[0].Id) taken.Damage /= 2;
        return hit.Outcome;
    }

    void RunTick(float stick)
    {
        var combat = now.Combat;
        var tick = combat.Ticks();
        combat.BeginTick();
        now.Navigator.Plan(movers, Actors, handles, Actors);
        var count = combat.Events(ref events);
        for (var nth = 0; nth < Actors; nth++)
        {
            var body = now.Bodies[nth];
            for (var i = 0; i < count; i++)
            {
                if (events[i].Kind == TgEventKind.KnockedBack && events[i].Actor.Id == actors[nth].Id) body.KnockBack(events[i].Velocity);
            }
            // An actor in a hit stop gets no tick, while the others play on.
            if (combat.Fighter(actors[nth]).OwnTicks > 0)
            {
                var pad = new TgControls2(new TgVec2(stick, 0), tick % 90 > 70 ? TgButtons.Jump : 0);
                body.Tick(map, nth == 0 ? pad : now.Navigator.Steer(movers[nth], body, OneTick).Controls, OneTick);
            }
            combat.Place(actors[nth], new TgPose2 { Position = body.State().Feet });
        }
        if (tick % 20 == 0)
        {
            var ring = TgVolley.Default;
            ring.Count = 12;
            ring.Turn = tick;
            combat.Attack(actors[0], slash);
            now.Bullets.FireVolley(new TgShot2 { Kind = spark, Team = 1, Position = new TgVec2(120, 24), Velocity = new TgVec2(100, 0) }, ring);
        }
        now.Bullets.TickIn(combat, new TgWalls2 { Terrain = map }, judge);
        combat.Resolve(judge);
        count = combat.Events(ref events);
        for (var i = 0; i < count; i++) hits += events[i].Kind == TgEventKind.Hit ? 1 : 0;
    }

    static void Main()
    {
        var game = new Game();
        for (var tick = 0; tick < 600; tick++)
        {
            if (tick == 200)
            {
                // Plays on with a wrong guess of the stick, and goes back.
                using (var saved = game.now.Clone())
                {
                    for (var guessed = 0; guessed < 30; guessed++) game.RunTick(-1);
                    game.now.CopyFrom(saved);
                }
            }
            game.RunTick(tick % 200 < 120 ? 1 : -1);
        }
        Console.WriteLine($"hits {game.hits} hash {game.now.Combat.Hash() ^ game.now.Bullets.Hash():x16}");
        game.now.Dispose();
        game.map.Dispose();
    }
}
