// The fight of reference_fight.rs, in C#.
using System;
using Tegotae;

static class Fight
{
    static void Main()
    {
        using (var world = TgWorld.Create())
        {
            world.Fill(new TgCell(-16, -1, -16), new TgCell(16, -1, 16), Tg.Solid);
            world.Fill(new TgCell(-16, 0, -5), new TgCell(16, 0, -5), Tg.Solid);
            using (var sim = TgSim.Create(world, 60)) Play(sim);
        }
    }

    static void Play(TgSim sim)
    {
        TgBlow cut = TgBlow.Default, sting = TgBlow.Default;
        cut.Damage = 12;
        cut.KnockBackAway = 6;
        cut.KnockBackUp = 4;
        cut.AttackerStop.Ticks = cut.VictimStop.Ticks = 6;
        sting.Damage = 3;
        var swing = TgAttack.Default;
        swing.Hitbox = Tg.Sector3(new TgVec3(0, 1, 0), 2.5f, 1, 0, 120);
        swing.StartupTicks = 3;
        swing.ActiveTicks = 4;
        swing.RecoveryTicks = 8;

        var kind = sim.AddActorKind();
        var slash = sim.AddAttack(swing, cut);
        var arrow = sim.AddProjectileKind(null, sting);
        var hero = sim.Spawn(kind, 0, new TgDVec3(0.5, 0, 2.5));
        var foe = sim.Spawn(kind, 1, new TgDVec3(0.5, 0, -9.5));
        sim.Chase(foe, hero);

        int blows = 0, shots = 0, stops = 0, jumps = 0, savedCount = 0;
        byte[] saved = null;
        TgEvent[] events = null;
        for (var step = 0; step < 400; step++)
        {
            if (step == 100) using (var snapshot = sim.Snapshot()) savedCount = snapshot.ToBytes(ref saved);
            if (step == 200) using (var snapshot = TgSnapshot.FromBytes(saved, savedCount)) sim.Restore(snapshot);
            var tick = sim.Ticks();
            sim.Control(hero, new TgControls(new TgVec3(0, 0, tick < 20 ? -1 : 0), tick == 5 ? TgButtons.Jump : 0));
            if (tick % 30 == 0)
            {
                sim.Attack(hero, slash);
                sim.Fire(arrow, hero, new TgDVec3(0.5, 1.5, 0), new TgDVec3(0, 0, -20));
            }
            if (tick == 150) sim.StartStop(hero, new TgScope { ExceptActor = hero }, new TgStop { Ticks = 10, Scale = 0 });
            sim.Tick();
            for (int i = 0, count = sim.Events(ref events); i < count; i++)
            {
                if (events[i].Cause == TgCause.Attack) blows++;
                if (events[i].Cause == TgCause.Projectile) shots++;
                if (events[i].Kind == TgEventKind.Stop) stops++;
                if (events[i].Kind == TgEventKind.Jumped) jumps++;
            }
        }
        Console.WriteLine($"blows {blows} shots {shots} stops {stops} jumps {jumps} hash {sim.Hash():x16}");
    }
}
