// The jobs of rust.rs through the C# binding, and as plain loops.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Tegotae;

struct Bullet
{
    public TgVec2 Velocity, Position;
    public float Radius;
    public TgCell Rest;
}

sealed class Jobs
{
    const int Many = 20000, Few = 200, Crowd = 1000, Shots = 10000, Targets = 50, Bodies = 500;

    readonly TgCircle ship = new TgCircle(new TgVec2(500, 500), 60);
    readonly TgShape2 shipShape = Tg.Circle(new TgVec2(500, 500), 60);
    readonly TgLayout layout = TgLayout.Of<Bullet>(nameof(Bullet.Position), nameof(Bullet.Radius));
    readonly TgSearch search = TgSearch.Create();
    readonly TgProjectiles2 pool = TgProjectiles2.Create(60);
    readonly TgDrawList2 drawn = TgDrawList2.Create();
    readonly TgTileMap map = TgTileMap.Create(new TgTileGrid { TileSize = new TgVec2(16, 16) }, 64, 8);
    readonly Bullet[] own = new Bullet[Many], flying;
    readonly TgCircle[] circles, crowd, plainTargets;
    readonly TgTarget2[] targets;
    // Each way moves bodies of its own.
    readonly TgBody2Handle[] together;
    readonly TgBody2[] alone;
    readonly TgControls2[] controls = new TgControls2[Bodies];
    uint[] indices = new uint[Many];
    TgPair[] pairs = new TgPair[Many];
    TgVec2[] positions = new TgVec2[Shots];
    TgProjectileEvent2[] events = new TgProjectileEvent2[Shots];
    TgBodyState2[] states = new TgBodyState2[Bodies];
    uint seed = 1;
    int ticksTogether, ticksAlone;

    float Next()
    {
        seed = seed * 1664525 + 1013904223;
        return (seed >> 8) % 8000 / 8f;
    }

    Jobs()
    {
        for (var i = 0; i < Many; i++)
        {
            var position = new TgVec2(Next(), Next());
            var velocity = new TgVec2((Next() - 500) / 16, (Next() - 500) / 16);
            own[i] = new Bullet { Position = position, Velocity = velocity, Radius = 2, Rest = default(TgCell) };
        }
        flying = own.Take(Shots).ToArray();
        circles = own.Select(it => new TgCircle(it.Position, it.Radius)).ToArray();
        crowd = own.Take(Crowd).Select(it => new TgCircle(it.Position, 8)).ToArray();
        plainTargets = own.Skip(Shots).Take(Targets).Select(it => new TgCircle(it.Position, 8)).ToArray();
        targets = plainTargets.Select((it, i) => new TgTarget2 { Id = (ulong)i + 1, Team = 1, Shape = Tg.Circle(it.Center, 8) }).ToArray();

        var kind = TgProjectileKind.Default;
        kind.Radius = 2;
        kind.LifetimeTicks = 1 << 20;
        kind.Pierce = uint.MaxValue;
        var id = pool.AddKind(kind, TgBlow.Default);
        pool.FireAll(flying.Select(it => new TgShot2 { Kind = id, Position = it.Position, Velocity = it.Velocity }).ToArray(), Shots);

        for (var column = 0; column < 64; column++)
        {
            map.Set(new TgPoint(column, 7), Tg.Tile(TgTileShape.Full));
            if (column % 9 == 0) map.Set(new TgPoint(column, 6), Tg.Tile(TgTileShape.Full));
        }
        var profile = map.Profile(new TgVec2(10, 14));
        var bodies = own.Take(Bodies).Select(it => TgBody2.Create(profile, new TgVec2(100 + it.Position.X / 2, 64)));
        together = bodies.Select(body => body.Handle).ToArray();
        alone = bodies.ToArray();
    }

    int PlainAmong(int length)
    {
        float shipX = ship.Center.X, shipY = ship.Center.Y, shipRadius = ship.Radius;
        var all = circles;
        var count = 0;
        for (var i = 0; i < length; i++)
        {
            float x = all[i].Center.X - shipX, y = all[i].Center.Y - shipY, reach = all[i].Radius + shipRadius;
            if (x * x + y * y < reach * reach) indices[count++] = (uint)i;
        }
        return count;
    }

    int PlainOwnStructs()
    {
        float shipX = ship.Center.X, shipY = ship.Center.Y, shipRadius = ship.Radius;
        var all = own;
        var count = 0;
        for (var i = 0; i < all.Length; i++)
        {
            float x = all[i].Position.X - shipX, y = all[i].Position.Y - shipY, reach = all[i].Radius + shipRadius;
            if (x * x + y * y < reach * reach) indices[count++] = (uint)i;
        }
        return count;
    }

    int PlainPairs()
    {
        var all = crowd;
        var count = 0;
        for (var a = 0; a < all.Length; a++)
        {
            float firstX = all[a].Center.X, firstY = all[a].Center.Y, radius = all[a].Radius;
            for (var b = a + 1; b < all.Length; b++)
            {
                float x = all[b].Center.X - firstX, y = all[b].Center.Y - firstY, reach = all[b].Radius + radius;
                if (x * x + y * y < reach * reach) pairs[count++] = new TgPair((uint)a, (uint)b);
            }
        }
        return count;
    }

    int Bullets()
    {
        pool.Tick(1, targets, Targets);
        pool.Draw(0, new TgVec2(0, 0), drawn);
        return drawn.Positions(ref positions) + pool.Events(ref events);
    }

    int PlainBullets()
    {
        var all = plainTargets;
        var count = 0;
        for (var i = 0; i < flying.Length; i++)
        {
            float shotX = flying[i].Position.X += flying[i].Velocity.X / 60, shotY = flying[i].Position.Y += flying[i].Velocity.Y / 60;
            var radius = flying[i].Radius;
            for (var target = 0; target < all.Length; target++)
            {
                float x = all[target].Center.X - shotX, y = all[target].Center.Y - shotY, reach = all[target].Radius + radius;
                if (x * x + y * y < reach * reach) count++;
            }
        }
        return count;
    }

    static void Steer(ref TgControls2 controls, int ticks, int body)
    {
        var phase = (ticks + body) % 120;
        controls.Direction.X = phase < 60 ? 1 : -1;
        controls.Buttons = phase % 40 < 10 ? TgButtons.Jump : 0;
    }

    int AllBodies()
    {
        ticksTogether++;
        for (var i = 0; i < Bodies; i++) Steer(ref controls[i], ticksTogether, i);
        map.TickBodies(together, Bodies, controls, Bodies, 1.0 / 60);
        TgBody2.States(together, Bodies, ref states);
        var standing = 0;
        for (var i = 0; i < Bodies; i++) standing += states[i].Feet.Y > 0 && states[i].OnGround ? 1 : 0;
        return standing;
    }

    int EachBody()
    {
        ticksAlone++;
        var standing = 0;
        for (var i = 0; i < Bodies; i++)
        {
            Steer(ref controls[i], ticksAlone, i);
            alone[i].Tick(map, controls[i], 1.0 / 60);
            var state = alone[i].State();
            standing += state.Feet.Y > 0 && state.OnGround ? 1 : 0;
        }
        return standing;
    }

    Dictionary<string, Func<int>> Ways()
    {
        return new Dictionary<string, Func<int>>
        {
            ["against ours"] = () => search.CirclesAgainst(shipShape, circles, Many, ref indices),
            ["against plain"] = () => PlainAmong(Many),
            ["against-200 ours"] = () => search.CirclesAgainst(shipShape, circles, Few, ref indices),
            ["against-200 plain"] = () => PlainAmong(Few),
            ["own-structs ours"] = () => search.StridedCirclesAgainst(shipShape, own, Many, layout, ref indices),
            ["own-structs plain"] = PlainOwnStructs,
            ["pairs ours"] = () => search.CirclePairs(crowd, Crowd, ref pairs),
            ["pairs plain"] = PlainPairs,
            ["bullets ours"] = Bullets,
            ["bullets plain"] = PlainBullets,
            ["bodies ours"] = AllBodies,
            ["bodies plain"] = EachBody,
        };
    }

    static void Main()
    {
        var ways = new Jobs().Ways();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            var words = line.Split(' ');
            var once = ways[words[0] + " " + words[1]];
            long repeats = int.Parse(words[2]), checksum = 0, start = Stopwatch.GetTimestamp();
            for (var i = 0; i < repeats; i++) checksum += once();
            var nanoseconds = (long)((Stopwatch.GetTimestamp() - start) * 1e9 / Stopwatch.Frequency);
            Console.WriteLine($"{nanoseconds} {checksum}");
        }
    }
}
