// Tegotae for C#: errors, text and callbacks. It goes with Tegotae.Generated.cs. MIT OR Apache-2.0.
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Tegotae
{
    public static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "tegotae_c";
#endif
    }

    /// <summary>A call failed. The message names the function and the cause.</summary>
    public sealed class TgException : Exception
    {
        public TgStatus Status { get; }

        internal TgException(TgStatus status, string message) : base(message) { Status = status; }
    }

    /// <summary>The raw callback of <c>tg_world_create_custom</c>.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int TgBlockCallback(IntPtr user, int x, int y, int z);

    public sealed partial class TgWorld
    {
        // IL2CPP can call back only into a static method, which it finds by this attribute's name.
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }

        static readonly TgBlockCallback Callback = ReadBlock;
        GCHandle storage;

        /// <summary>
        /// Creates a world that reads your own storage. <paramref name="blockAt"/> gives the block at x, y and z,
        /// or <c>Tg.NotLoaded</c>. If it throws, the cell counts as not loaded, and the call that asked throws
        /// that exception when it ends.
        /// </summary>
        public static TgWorld CreateCustom(Func<int, int, int, int> blockAt, int lowestY, int highestY)
        {
            if (blockAt == null) throw new ArgumentNullException(nameof(blockAt));
            var storage = GCHandle.Alloc(blockAt);
            try
            {
                TgWorldHandle world;
                Interop.Check(Native.tg_world_create_custom(Callback, GCHandle.ToIntPtr(storage), lowestY, highestY, out world));
                return new TgWorld(world) { storage = storage };
            }
            catch
            {
                storage.Free();
                throw;
            }
        }

        [MonoPInvokeCallback(typeof(TgBlockCallback))]
        static int ReadBlock(IntPtr user, int x, int y, int z)
        {
            if (Interop.Thrown != null) return Tg.NotLoaded;
            try
            {
                return ((Func<int, int, int, int>)GCHandle.FromIntPtr(user).Target)(x, y, z);
            }
            catch (Exception exception)
            {
                Interop.Thrown = exception;
                return Tg.NotLoaded;
            }
        }

        partial void Disposed()
        {
            if (storage.IsAllocated) storage.Free();
        }
    }

    static class Interop
    {
        /// <summary>What a callback threw, which must not unwind through native code.</summary>
        [ThreadStatic] internal static Exception Thrown;

        internal static class SizeOf<T> where T : struct
        {
            internal static readonly UIntPtr Value = (UIntPtr)Marshal.SizeOf<T>();
        }

        internal static void Check(TgStatus status)
        {
            var thrown = Thrown;
            Thrown = null;
            if (thrown != null) ExceptionDispatchInfo.Capture(thrown).Throw();
            if (status == TgStatus.Ok) return;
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

        /// <summary>Whether the array was too short, and has been replaced by one that is long enough.</summary>
        internal static bool Grow<T>(TgStatus status, ref T[] items, UIntPtr count)
        {
            var length = status == TgStatus.Ok || status == TgStatus.Capacity ? checked((int)count) : 0;
            Check(status == TgStatus.Capacity ? TgStatus.Ok : status);
            if (length <= items.Length) return false;
            items = new T[checked(length + length / 2)];
            return true;
        }

        internal static UIntPtr Count(Array items, int count, string name)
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
