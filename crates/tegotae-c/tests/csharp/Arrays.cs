// Arrays, spans and pointers.
using System;
using System.Linq;
using Tegotae;
using static Binding;

/// <summary>Marshalling would put its fields at other offsets than they have in an array.</summary>
struct Bullet
{
    public bool Alive, Grazed, Homing;
    public TgVec2 Position;
    public double Age;
    public float Radius;

    internal static readonly TgLayout Layout = TgLayout.Of<Bullet>(nameof(Position), nameof(Radius));

    /// <summary>Only the first two overlap.</summary>
    internal static Bullet[] Row() => new[] { 0f, 1f, 10f, 20f }
        .Select(x => new Bullet { Alive = true, Grazed = true, Homing = true, Position = new TgVec2(x, 5), Age = 99, Radius = 1 })
        .ToArray();
}

static class Arrays
{
    struct Named
    {
        public string Name;
        public TgVec2 Position;
    }

    public static void ListsGrowAndAreKept()
    {
        using (var search = TgSearch.Create())
        {
            var heap = Enumerable.Repeat(Tg.Circle(new TgVec2(0, 0), 1), 30).ToArray();
            TgPair[] pairs = { };
            Check(search.ShapePairs2(heap, 30, ref pairs) == 435 && pairs[434].A < pairs[434].B, "it grows");
            var grown = pairs;
            Check(search.ShapePairs2(heap, 2, ref pairs) == 1 && pairs == grown, "it is kept");
            Check(search.ShapePairs2(Array.Empty<TgShape2>(), 0, ref pairs) == 0, "no shapes");
            Throws<ArgumentOutOfRangeException>(() => search.ShapePairs2(heap, 31, ref pairs));
        }
    }

    public static void OwnStructsAreReadInPlace()
    {
        using (var search = TgSearch.Create())
        {
            var row = Bullet.Row();
            TgPair[] pairs = { };
            Check(search.StridedCirclePairs(row, 4, Bullet.Layout, ref pairs) == 1 && pairs[0].B == 1, "own radii");
            Check(search.StridedCirclePairs(row, 4, TgLayout.Of<Bullet>("Position", 5.25f), ref pairs) == 4, "one radius");
            Check(search.StridedCirclePairs(Array.Empty<Bullet>(), 0, Bullet.Layout, ref pairs) == 0, "none");
            var probe = new[] { new TgCircle(new TgVec2(20, 5), 1) };
            var layout = TgLayout.Of<TgCircle>("Center", "Radius");
            Check(search.StridedCirclesBetween(row, 4, Bullet.Layout, probe, 1, layout, ref pairs) == 1 && pairs[0].A == 3, "two structs");
            Throws<ArgumentException>(() => TgLayout.Of<Bullet>("Position", "Age"));
            Throws<ArgumentException>(() => TgLayout.Of<Bullet>("Place", 1));
            var named = new[] { new Named { Name = "", Position = new TgVec2(0, 0) } };
            Throws<ArgumentException>(() => search.StridedCirclePairs(named, 1, layout, ref pairs));
        }
    }

    public static void ReportsMayBeLeftOut()
    {
        using (var world = Objects.Floor())
        using (var low = TgBody.Create(null, new TgDVec3(0.5, 0, 0.5)))
        using (var high = TgBody.Create(null, new TgDVec3(3.5, 2, 0.5)))
        {
            TgBodyHandle[] bodies = { low, high };
            var controls = new TgControls[2];
            var reports = new TgReport[2];
            world.TickBodies(bodies, 2, controls, 2, 1.0 / 60);
            Refused(TgStatus.Capacity, () => world.TickBodies(bodies, 2, controls, 2, 1.0 / 60, new TgReport[1]));
            for (var tick = 0; tick < 60 && !reports[1].Landed; tick++) world.TickBodies(bodies, 2, controls, 2, 1.0 / 60, reports);
            Check(reports[1].Landed, "the second report");
#if SPANS
            high.Teleport(new TgDVec3(3.5, 2, 0.5));
            world.TickBodies(bodies, controls, 1.0 / 60);
            Span<TgReport> room = stackalloc TgReport[2];
            for (var tick = 0; tick < 60 && !room[1].Landed; tick++) world.TickBodies(bodies, controls, 1.0 / 60, room);
            Check(room[1].Landed, "the second report, in a span");
#endif
        }
    }

#if SPANS
    /// <summary>The compilers that have spans also have nullable on, so this must raise no warning.</summary>
    public static void NullIsWelcome()
    {
        using (var duel = new Duel())
        {
            TgFighter2[]? fighters = null;
            TgJudge2Func? judge = null;
            duel.Combat.BeginTick();
            duel.Combat.Resolve(judge);
            Check(duel.Combat.Fighters(ref fighters) == 2 && fighters[1].Actor == duel.Foe, "the list is made");
        }
    }

    public static void SpansGiveTheFullCount()
    {
        using (var search = TgSearch.Create())
        {
            Span<TgCircle> heap = stackalloc TgCircle[4];
            heap.Fill(new TgCircle(new TgVec2(0, 0), 1));
            var pairs = new TgPair[3];
            Check(search.CirclePairs(heap, pairs.AsSpan(0, 2)) == 6 && pairs[1].B != 0 && pairs[2].B == 0, "what fits");
            Check(search.CirclePairs(heap, default) == 6 && search.CirclePairs(default, pairs) == 0, "empty spans");
            var row = Bullet.Row();
            Check(search.StridedCirclePairs<Bullet>(row, Bullet.Layout, pairs) == 1, "own structs");
            Check(search.StridedCirclePairs<Bullet>(row.AsSpan(1), Bullet.Layout, pairs) == 0, "a slice");
            Check(search.StridedCirclePairs<Bullet>(default, Bullet.Layout, pairs) == 0, "none");
        }
    }
#endif

#if TEGOTAE_POINTERS
    public static unsafe void PointersNeedNoManagedMemory()
    {
        using (var search = TgSearch.Create())
        {
            var circles = stackalloc TgCircle[3];
            for (var i = 0; i < 3; i++) circles[i] = new TgCircle(new TgVec2(1.5f * i, 0), 1);
            var pairs = stackalloc TgPair[4];
            UIntPtr count;
            var status = NativePointers.tg_search_circle_pairs(search.Handle, circles, (UIntPtr)3, pairs, (UIntPtr)4, &count);
            Check(status == TgStatus.Ok && (int)count == 2, "pairs");
            var layout = Bullet.Layout;
            fixed (Bullet* row = Bullet.Row())
                status = NativePointers.tg_search_strided_circle_pairs(search.Handle, row, (UIntPtr)4, (UIntPtr)sizeof(Bullet), &layout, pairs, (UIntPtr)4, &count);
            Check(status == TgStatus.Ok && (int)count == 1, "own structs");
        }
    }
#endif
}
