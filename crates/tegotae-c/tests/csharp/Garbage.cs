// A frame makes no garbage.
using System;
using System.Collections.Generic;
using Tegotae;
using static Binding;

static class Garbage
{
    /// <summary>The first frames are left out, as they grow the lists and compile the code.</summary>
    static long BytesOf(Action frame)
    {
        for (var i = 0; i < 100; i++) frame();
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var i = 0; i < 100; i++) frame();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void NewListInEachFrameIsSeen()
    {
        using (var duel = new Duel())
        {
            Check(BytesOf(() =>
            {
                var fighters = Array.Empty<TgFighter2>();
                duel.Combat.Fighters(ref fighters);
            }) > 0, "the control allocates");
        }
    }

    public static void FrameAllocatesNothing()
    {
        using (var duel = new Duel())
        using (var saved = duel.Combat.Clone())
        using (var search = TgSearch.Create())
        using (var world = Objects.Floor())
        using (var custom = TgWorld.CreateCustom((x, y, z) => y < 0 ? Tg.Solid : Tg.Air, -1, 9))
        using (var sim = TgSim.Create(world, 60))
        using (var body = TgBody.Create(null, new TgDVec3(0.5, 0, 0.5)))
        {
            var hits = new Dictionary<TgActor, int> { [duel.Foe] = 0 };
            TgJudge2Func judge = (TgHit2 hit, TgBlow dealt, ref TgBlow taken) =>
            {
                hits[hit.Victim]++;
                return hit.Outcome;
            };
            TgWallCast2Func noWalls = (TgCircle circle, TgVec2 motion, ref TgImpact2 impact) => false;
            TgCombatEvent2[] events = { };
            TgProjectile2[] arrows = { };
            TgPair[] pairs = { };
            TgBodyHandle[] bodies = { body };
            var controls = new TgControls[1];
            var reports = new TgReport[1];
            var row = Bullet.Row();
            var bytes = BytesOf(() =>
            {
                duel.BeginWithStrike();
                duel.Fire();
                duel.Pool.TickInCasting(duel.Combat, noWalls, judge);
                duel.Combat.Resolve(judge);
                duel.Combat.Events(ref events);
                duel.Pool.List(ref arrows);
                saved.CopyFrom(duel.Combat);
                world.TickBodies(bodies, 1, controls, 1, 1.0 / 60, reports);
                body.Tick(custom, controls[0], 1.0 / 60);
                search.StridedCirclePairs(row, row.Length, Bullet.Layout, ref pairs);
                Tg.Overlaps(Tg.Circle(new TgVec2(0, 0), 1), Tg.Circle(new TgVec2(5, 0), TgProjectileKind.Default.Radius));
                sim.Tick();
                sim.ProjectilePool().Count();
                sim.Combat().Clocks();
#if SPANS
                search.StridedCirclePairs<Bullet>(row, Bullet.Layout, pairs);
                world.TickBodies(bodies, controls, 1.0 / 60);
                duel.Combat.Events(events);
#endif
            });
            Check(hits[duel.Foe] > 200, $"the judge saw strikes and arrows: {hits[duel.Foe]}");
            Check(bytes == 0, $"no garbage, and not {bytes} bytes");
        }
    }
}
