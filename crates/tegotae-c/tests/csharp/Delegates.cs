// Callbacks, and what they throw.
using System;
using System.IO;
using Tegotae;
using static Binding;

static class Delegates
{
    static readonly TgDVec3 Down = new TgDVec3(0, -1, 0);

    public static void JudgeChangesTheBlow()
    {
        using (var duel = new Duel())
        {
            duel.BeginWithStrike();
            duel.Combat.Resolve((TgHit2 hit, TgBlow dealt, ref TgBlow taken) =>
            {
                GC.Collect();
                Check(hit.Attacker == duel.Hero && hit.Victim == duel.Foe, "who");
                Refused(TgStatus.Busy, () => duel.Combat.Hash());
                taken.Damage = 3 * dealt.Damage;
                return hit.Outcome;
            });
            Check(duel.Lost == 30, "three times the damage");
        }
    }

    public static void RulesDecideWhenTheJudgeThrows()
    {
        using (var duel = new Duel())
        {
            duel.BeginWithStrike();
            Throws<TimeoutException>(() => duel.Combat.Resolve((TgHit2 hit, TgBlow dealt, ref TgBlow taken) => throw new TimeoutException()));
            Check(duel.Lost == 10, "the plain damage");
        }
    }

    public static void EditThatThrowsChangesNothing()
    {
        using (var world = TgWorld.Create())
        {
            TgCell first = new TgCell(0, 0, 0), last = new TgCell(3, 0, 0);
            Check(world.Edit(first, last, (x, y, z, old) => x % 2) == 2, "every other cell");
            Throws<TimeoutException>(() => world.Edit(first, last, (x, y, z, old) => x < 2 ? 1 - old : throw new TimeoutException()));
            Check(world.Get(first) == Tg.Air && world.Info().Blocks == 2, "as it was");
        }
    }

    public static void OwnWallsStopProjectiles()
    {
        using (var duel = new Duel())
        {
            var nobody = Array.Empty<TgTarget2>();
            duel.Fire();
            duel.Pool.TickCasting(1, nobody, 0, (TgCircle circle, TgVec2 motion, ref TgImpact2 impact) => false);
            Throws<TimeoutException>(() => duel.Pool.TickCasting(1, nobody, 0, (TgCircle circle, TgVec2 motion, ref TgImpact2 impact) => throw new TimeoutException()));
            Check(duel.Pool.Count() == 1, "a throw is no wall");
            duel.Pool.TickCasting(1, nobody, 0, (TgCircle circle, TgVec2 motion, ref TgImpact2 impact) =>
            {
                impact.Time = 0.5f;
                impact.Normal = new TgVec2(-1, 0);
                return circle.Center.X > 1 && motion.X > 0;
            });
            Check(duel.Pool.Count() == 0, "it ends at the wall");
        }
    }

    public static void LoadTellsItsProgress()
    {
        var path = Path.GetTempFileName();
        using (var world = Objects.Floor())
        using (var loader = TgLoader.Create())
        {
            world.SaveSchem(path);
            var finished = false;
            using (var loaded = loader.Load(path, (done, total) => finished = done == total))
                Check(finished && loaded.Info().Blocks == world.Info().Blocks, "to the end");
            Throws<TimeoutException>(() => loader.Load(path, (done, total) => throw new TimeoutException()));
        }
        File.Delete(path);
    }

    public static void OwnStorageIsRead()
    {
        using (var world = TgWorld.CreateCustom((x, y, z) => y < 0 ? 1 / x : Tg.Air, -1, 9))
        {
            GC.Collect();
            Throws<DivideByZeroException>(() => world.CastRay(new TgDVec3(0.5, 3, 0.5), Down, 9));
            var hit = world.CastRay(new TgDVec3(1.5, 3, 0.5), Down, 9);
            Check(hit.Hit && hit.Distance == 3 && hit.Block == Tg.Solid, "the floor");
        }
    }

    /// <summary>A copy would outlive the callback, which the first world frees.</summary>
    public static void OwnStorageCannotBeCopied()
    {
        using (var custom = TgWorld.CreateCustom((x, y, z) => Tg.Air, -1, 9))
        using (var other = TgWorld.Create())
        {
            Throws<TgException>(() => custom.Clone());
            Throws<TgException>(() => other.CopyFrom(custom));
        }
    }
}
