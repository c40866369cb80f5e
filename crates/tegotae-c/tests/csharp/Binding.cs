// Runs the tests of the C# binding: every method of the classes below. .ci/csharp builds it for each runtime.
using System;
using System.Reflection;
using Tegotae;

static class Binding
{
    internal static void Check(bool truth, string what)
    {
        if (!truth) throw new InvalidOperationException("Failed: " + what);
    }

    internal static T Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T exception) { return exception; }
        throw new InvalidOperationException("No " + typeof(T).Name);
    }

    internal static void Refused(TgStatus status, Action action)
    {
        var exception = Throws<TgException>(action);
        Check(exception.Status == status, $"{status}, and not {exception.Status}: {exception.Message}");
    }

    static void Main(string[] args)
    {
        if (args.Length == 0) RunTests();
        else if (args[0] == "layout") Surface.PrintLayout();
        else if (args[0] == "members") Surface.PrintMembers(Assembly.LoadFile(args[1]));
        else if (args[0] == "old-library") OldLibraryIsRefused();
        else throw new ArgumentException("Unknown: " + args[0]);
    }

    static void RunTests()
    {
        var count = 0;
        foreach (var type in new[] { typeof(Objects), typeof(Arrays), typeof(Delegates), typeof(Garbage) })
        {
            foreach (var test in type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                test.Invoke(null, null);
                count++;
            }
        }
        Check(count > 0, "there are tests");
        Console.WriteLine($"{count} tests passed");
    }

    static void OldLibraryIsRefused()
    {
        Check(Tg.AbiVersion() == 1, "the version can be asked");
        Refused(TgStatus.Unsupported, () => TgClock.Create());
        Refused(TgStatus.Unsupported, () => TgBlow.Default.ToString());
        Refused(TgStatus.Unsupported, () => Tg.Circle(new TgVec2(0, 0), 1));
        Refused(TgStatus.Unsupported, () => TgWorld.CreateCustom((x, y, z) => 0, 0, 1));
    }
}
