// Tegotae for C#: errors, arrays, text and callbacks. It goes with Tegotae.Generated.cs. MIT OR Apache-2.0.
#if NETCOREAPP3_0_OR_GREATER || NETSTANDARD2_1_OR_GREATER || UNITY_2021_2_OR_NEWER
// Mono's compiler can't read past a #nullable, so this file has no annotations. Only its internals use null.
#pragma warning disable CS8600, CS8601, CS8602, CS8603, CS8604, CS8605, CS8618, CS8625
#endif
using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Tegotae
{
    public static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        internal const string Library = "__Internal";
#else
        internal const string Library = "tegotae_c";
#endif
    }

    /// <summary>A call failed. The message names the function and the cause.</summary>
    public sealed class TgException : Exception
    {
        /// <summary>What the function returned.</summary>
        public TgStatus Status { get; }

        internal TgException(TgStatus status, string message) : base(message) { Status = status; }
    }

    public partial struct TgLayout
    {
        /// <summary>Where a circle or a sphere lies in your struct, by the names of two of its fields.</summary>
        public static TgLayout Of<T>(string center, string radius) where T : struct
        {
            return new TgLayout((uint)Items<T>.OffsetOf(center), Items<T>.OffsetOf(radius), 0);
        }

        /// <summary>The same, where all have one radius.</summary>
        public static TgLayout Of<T>(string center, float radius) where T : struct
        {
            return new TgLayout((uint)Items<T>.OffsetOf(center), -1, radius);
        }
    }

    public static partial class Tg
    {
        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgShape2 a, TgShape2 b) { return Overlaps2(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgShape3 a, TgShape3 b) { return Overlaps3(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgCircle a, TgCircle b) { return OverlapsCircleCircle(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgCircle a, TgBox2 b) { return OverlapsCircleBox(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgBox2 a, TgCircle b) { return OverlapsCircleBox(b, a); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgCircle a, TgRect b) { return OverlapsCircleRect(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgRect a, TgCircle b) { return OverlapsCircleRect(b, a); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgBox2 a, TgBox2 b) { return OverlapsBoxBox2(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgRect a, TgRect b) { return OverlapsRectRect(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgSphere a, TgSphere b) { return OverlapsSphereSphere(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgSphere a, TgBox3 b) { return OverlapsSphereBox(a, b); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgBox3 a, TgSphere b) { return OverlapsSphereBox(b, a); }

        /// <summary>Whether the two cut into each other.</summary>
        public static bool Overlaps(TgBox3 a, TgBox3 b) { return OverlapsBoxBox3(a, b); }
    }

    public sealed partial class TgClock
    {
        /// <summary>Slows the game to <c>Tg.HitStopScale</c> for some seconds of real time.</summary>
        public TgStopId HitStop(double seconds) { return HitStop(seconds, Tg.HitStopScale); }
    }

    public sealed partial class TgWorld
    {
        GCHandle storage;

        /// <summary>
        /// Creates a world that reads your own storage. <paramref name="blockAt"/> gives the block at x, y and z,
        /// or <c>Tg.NotLoaded</c>. If it throws, the cell counts as not loaded, and the call that asked throws
        /// that exception when it ends.
        /// </summary>
        public static TgWorld CreateCustom(Func<int, int, int, int> blockAt, int lowestY, int highestY)
        {
            if (blockAt == null) throw new ArgumentNullException(nameof(blockAt));
            Interop.CheckVersion();
            var storage = GCHandle.Alloc(new TgBlockCallbackFunc(blockAt));
            try
            {
                TgWorldHandle world;
                Interop.Check(Native.tg_world_create_custom(Callbacks.TgBlockCallback, GCHandle.ToIntPtr(storage), lowestY, highestY, out world));
                return new TgWorld(world) { storage = storage };
            }
            catch
            {
                storage.Free();
                throw;
            }
        }

        partial void Disposed()
        {
            if (storage.IsAllocated) storage.Free();
        }
    }

    static partial class Callbacks
    {
        // IL2CPP can call back only into a static method, which it finds by this attribute's name.
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }

    /// <summary>Keeps a delegate alive, or an array in its place, for one call. It makes no garbage.</summary>
    struct Held : IDisposable
    {
        GCHandle handle;
        internal IntPtr Address;

        internal static Held Delegate(Delegate callback)
        {
            if (callback == null) return default(Held);
            var handle = GCHandle.Alloc(callback);
            return new Held { handle = handle, Address = GCHandle.ToIntPtr(handle) };
        }

        internal static Held Array<T>(T[] items) where T : struct
        {
            if (items == null) return default(Held);
            var handle = GCHandle.Alloc(items, GCHandleType.Pinned);
            return new Held { handle = handle, Address = handle.AddrOfPinnedObject() };
        }

        public void Dispose()
        {
            if (handle.IsAllocated) handle.Free();
        }
    }

    /// <summary>
    /// How a game's own struct lies in an array. <c>Marshal</c> can't say: it describes a marshalled copy, in which
    /// a <c>bool</c> has four bytes and a <c>char</c> has one.
    /// </summary>
    static class Items<T> where T : struct
    {
        const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        static int stride;

        internal static UIntPtr Stride { get { return (UIntPtr)(stride != 0 ? stride : stride = Measure()); } }

        static int Measure()
        {
            if (!IsMadeOf(typeof(T), part => part.IsValueType || part.IsPointer))
                throw new ArgumentException($"{typeof(T).Name} holds a reference, so it can't be read in place.");
            var items = new T[2];
            using (var held = Held.Array(items))
                return (int)(Marshal.UnsafeAddrOfPinnedArrayElement(items, 1).ToInt64() - held.Address.ToInt64());
        }

        /// <summary>Changes one byte of an item after another, until the field changes.</summary>
        internal static int OffsetOf(string name)
        {
            var field = typeof(T).GetField(name, Fields);
            if (field == null || !IsMadeOf(field.FieldType, part => part == typeof(float)))
                throw new ArgumentException($"{typeof(T).Name} has no field {name} that is made of floats.");
            var size = (int)Stride;
            var items = new T[1];
            using (var held = Held.Array(items))
            {
                // Floats of these two bytes are ordinary numbers, which no processor takes for zero.
                for (var offset = 0; offset < size; offset++) Marshal.WriteByte(held.Address, offset, 0x3F);
                var before = field.GetValue(items[0]);
                for (var offset = 0; offset < size; offset++)
                {
                    Marshal.WriteByte(held.Address, offset, 0x40);
                    if (!before.Equals(field.GetValue(items[0]))) return offset;
                }
            }
            throw new ArgumentException($"The field {name} of {typeof(T).Name} is empty.");
        }

        static bool IsMadeOf(Type type, Predicate<Type> isAllowed)
        {
            if (type.IsPrimitive || !type.IsValueType) return isAllowed(type);
            return Array.TrueForAll(type.GetFields(Fields), field => IsMadeOf(field.FieldType, isAllowed));
        }
    }

    static class Interop
    {
        /// <summary>What a callback threw, which must not unwind through native code.</summary>
        [ThreadStatic] internal static Exception Thrown;

        static bool isNewEnough;

        internal static class SizeOf<T> where T : struct
        {
            internal static readonly UIntPtr Value = (UIntPtr)Marshal.SizeOf<T>();
        }

        /// <summary>Stands in for the first item of an array that has none.</summary>
        static class Spare<T> where T : struct
        {
            internal static readonly T[] Items = new T[1];
        }

        internal static void CheckVersion()
        {
            if (!isNewEnough) AskVersion();
        }

        static void AskVersion()
        {
            var version = Native.tg_abi_version();
            isNewEnough = version >= Tg.BindingAbiVersion;
            if (isNewEnough) return;
            throw new TgException(TgStatus.Unsupported,
                $"The native library {Native.Library} has version {version} of the interface, and these C# files need {Tg.BindingAbiVersion}. Update the library.");
        }

        /// <summary>
        /// .NET 8 copies a large struct with AVX, and then enters native code through a helper that uses SSE. On Intel's
        /// processors that switch takes 100 ns. A method that does arithmetic on floats begins with a vzeroupper, which
        /// avoids it.
        /// </summary>
        [System.Diagnostics.Conditional("NET5_0_OR_GREATER")]
        [MethodImpl(MethodImplOptions.NoInlining)]
        internal static void EndWideCopies(float zero = 0)
        {
            if (zero > 1) throw new InvalidOperationException();
        }

        internal static void Check(TgStatus status)
        {
            if (status != TgStatus.Ok || Thrown != null) Fail(status);
        }

        static void Fail(TgStatus status)
        {
            var thrown = Thrown;
            Thrown = null;
            if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
            var message = Native.tg_last_error();
            var length = 0;
            while (Marshal.ReadByte(message, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(message, bytes, 0, length);
            throw new TgException(status, Encoding.UTF8.GetString(bytes));
        }

        internal static bool Answer(int answer)
        {
            if (answer == 0) Check(Native.tg_last_status());
            return answer != 0;
        }

        /// <summary>The full length of a list, whether or not it had room.</summary>
        internal static int Listed(TgStatus status, UIntPtr count)
        {
            Check(status == TgStatus.Capacity ? TgStatus.Ok : status);
            return checked((int)count);
        }

        /// <summary>Whether the array was too short, and has been replaced by one that is long enough.</summary>
        internal static bool Grow<T>(TgStatus status, ref T[] items, UIntPtr count)
        {
            var length = Listed(status, count);
            if (length <= items.Length) return false;
            items = new T[checked(length + length / 2)];
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static ref T First<T>(T[] items) where T : struct
        {
            if (items == null || items.Length == 0) return ref Spare<T>.Items[0];
            return ref items[0];
        }

        internal static UIntPtr Length<T>(T[] items) { return (UIntPtr)(items == null ? 0 : items.Length); }

        internal static UIntPtr Count<T>(T[] items, int count, string name)
        {
            if (count < 0 || count > (items == null ? 0 : items.Length)) throw new ArgumentOutOfRangeException(name);
            return (UIntPtr)count;
        }

        internal static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has a zero character.");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        internal static string Text(byte[] bytes, UIntPtr count) { return Encoding.UTF8.GetString(bytes, 0, (int)count - 1); }
    }
}
