// Values, errors, and the lives of objects.
using Tegotae;
using static Binding;

static class Objects
{
    internal static TgWorld Floor()
    {
        var world = TgWorld.Create();
        world.Fill(new TgCell(-16, -1, -16), new TgCell(16, -1, 16), Tg.Solid);
        return world;
    }

    public static void ShapesAnswer()
    {
        var ball = Tg.Circle(new TgVec2(0, 0), 1);
        Check(Tg.Contact2(ball, Tg.Circle(new TgVec2(1.5f, 0), 1), out var contact) && contact.Depth == 0.5f, "contact");
        Check(Tg.PtInRect(new TgRect(0, 0, 2, 2), new TgPoint(1, 1)), "point in rectangle");
        var box = new TgBox2(new TgVec2(0.5f, 0), new TgVec2(2, 2));
        Check(Tg.Overlaps(ball.Data.Circle, box) && Tg.Overlaps(box, ball.Data.Circle), "either order");
        Check(!Tg.Overlaps(new TgSphere(new TgVec3(0, 0, 0), 1), new TgSphere(new TgVec3(0, 0, 3), 1)), "apart");
    }

    public static void FailuresAreExceptions()
    {
        Refused(TgStatus.Value, () => Tg.Overlaps(Tg.Circle(new TgVec2(0, 0), 1), default(TgShape2)));
        Check(Throws<TgException>(() => TgWorld.Load("手応え.vox")).Message.Contains("手応え.vox"), "text in UTF-8");
        var clock = TgClock.Create();
        clock.Dispose();
        clock.Dispose();
        Refused(TgStatus.Handle, () => clock.Advance(1));
    }

    public static void HitStopHasTheUsualScale()
    {
        using (var clock = TgClock.Create())
        {
            clock.HitStop(1);
            Check(System.Math.Abs(clock.Advance(0.1) - 0.1 * Tg.HitStopScale) < 1e-4, "slowed");
        }
    }

    public static void IdsAndCellsCompare()
    {
        Check(new TgActor(1) == new TgActor(1) && new TgActor(1) != new TgActor(2), "ids");
        Check(new TgCell(1, 2, 3).Equals((object)new TgCell(1, 2, 3)) && new TgCell(1, 2, 3) != new TgCell(1, 2, 4), "cells");
    }

    public static void LentPartsLastAsLongAsTheirOwner()
    {
        using (var world = Floor())
        using (var sim = TgSim.Create(world, 60))
        {
            var lent = sim.World();
            sim.World().Dispose();
            sim.SetBlock(new TgCell(0, 3, 0), Tg.Solid);
            Check(lent.Get(new TgCell(0, 3, 0)) == Tg.Solid, "it sees the edit");
            Throws<TgException>(() => lent.Set(new TgCell(0, 4, 0), Tg.Solid));
            sim.Tick();
            Check(sim.Combat().Clocks() == sim.Combat().Clocks() && sim.Combat().Ticks() == 1, "a part of a part");
            using (var copy = lent.Clone())
            {
                sim.Dispose();
                Refused(TgStatus.Handle, () => lent.Info());
                Refused(TgStatus.Handle, () => sim.World());
                Check(copy.Get(new TgCell(0, 3, 0)) == Tg.Solid, "a copy is its own");
            }
        }
    }

    public static void CopiesRollBack()
    {
        using (var duel = new Duel())
        using (var saved = duel.Combat.Clone())
        {
            byte[] bytes = { };
            var count = duel.Combat.ToBytes(ref bytes);
            var hash = duel.Combat.Hash();
            duel.BeginWithStrike();
            duel.Combat.Resolve();
            Check(duel.Lost == 10 && duel.Combat.Hash() != hash && saved.Hash() == hash, "the copy stays behind");
            using (var later = duel.Combat.Clone())
            {
                later.RestoreBytes(bytes, count);
                Check(later.Hash() == hash, "from bytes");
            }
            duel.Combat.CopyFrom(saved);
            Check(duel.Lost == 0 && duel.Combat.Hash() == hash, "from a copy");
        }
    }
}
