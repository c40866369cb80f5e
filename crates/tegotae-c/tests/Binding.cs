// The parts of the C# binding that the fight leaves out.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using Tegotae;

static class Binding
{
    static void Check(bool truth, string what) { if (!truth) throw new Exception("Failed: " + what); }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T exception) { return exception; }
        throw new Exception("No " + typeof(T).Name);
    }

    static void Main(string[] args)
    {
        if (args.Length > 0)
        {
            // Prints a C file that compiles only if both languages agree on every size.
            Console.WriteLine("#include <tegotae.h>");
            foreach (var type in typeof(Tg).Assembly.GetExportedTypes().Where(t => t.IsValueType && !t.IsEnum))
            {
                // Only what is blittable can be pinned.
                GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
                Console.WriteLine($"_Static_assert(sizeof({type.Name.Replace("Handle", "")}) == {Marshal.SizeOf(type)}, \"size\");");
            }
            return;
        }

        var ball = Tg.Circle(new TgVec2(0, 0), 1);
        TgContact2 contact;
        Check(Tg.Contact2(ball, Tg.Circle(new TgVec2(1.5f, 0), 1), out contact) && contact.Depth == 0.5f, "contact");
        Check(Tg.PtInRect(new TgRect(0, 0, 2, 2), new TgPoint(1, 1)), "point in rectangle");
        Check(Throws<TgException>(() => Tg.Overlaps2(ball, default(TgShape2))).Status == TgStatus.Value, "bad shape");
        Check(Throws<TgException>(() => TgWorld.Load("手応え.vox")).Message.Contains("手応え.vox"), "text in UTF-8");

        var search = TgSearch.Create();
        var heap = Enumerable.Repeat(ball, 30).ToArray();
        TgPair[] pairs = new TgPair[0];
        Check(search.ShapePairs2(heap, 30, ref pairs) == 435 && pairs[434].A < pairs[434].B, "a list grows");
        Throws<ArgumentOutOfRangeException>(() => search.ShapePairs2(heap, 31, ref pairs));
        search.Dispose();
        search.Dispose();
        Check(Throws<TgException>(() => search.ShapePairs2(heap, 1, ref pairs)).Status == TgStatus.Handle, "disposed");

        using (var world = TgWorld.CreateCustom((x, y, z) => y < 0 ? 1 / x : Tg.Air, -1, 9))
        {
            GC.Collect();
            var down = new TgDVec3(0, -1, 0);
            Throws<DivideByZeroException>(() => world.CastRay(new TgDVec3(0.5, 3, 0.5), down, 9));
            var hit = world.CastRay(new TgDVec3(1.5, 3, 0.5), down, 9);
            Check(hit.Hit && hit.Distance == 3 && hit.Block == Tg.Solid, "own storage");
        }
    }
}
