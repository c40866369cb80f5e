// Prints what the binding looks like from outside, to be held against C and against the first release.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Tegotae;

static class Surface
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    /// <summary>A C file that compiles only if both languages agree on every size and offset.</summary>
    internal static void PrintLayout()
    {
        Console.WriteLine("#include <tegotae.h>");
        foreach (var type in typeof(Tg).Assembly.GetExportedTypes().Where(t => t.IsValueType && !t.IsEnum && t.Namespace == "Tegotae"))
        {
            // On Mono only what is blittable can be pinned.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            var name = type.Name.Replace("Handle", "");
            Console.WriteLine($"_Static_assert(sizeof({name}) == {Marshal.SizeOf(type)}, \"size\");");
            // A truth value is a private field behind a property. The internal fields are padding.
            foreach (var field in type.GetFields(Declared | BindingFlags.NonPublic).Where(f => !f.IsAssembly))
            {
                var member = Regex.Replace(field.Name, "(?<!^)(?=[A-Z])", "_").ToLowerInvariant();
                var size = Marshal.SizeOf(field.FieldType.IsEnum ? Enum.GetUnderlyingType(field.FieldType) : field.FieldType);
                Console.WriteLine($"_Static_assert(offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}, \"offset\");");
                Console.WriteLine($"_Static_assert(sizeof((({name} *)0)->{member}) == {size}, \"size\");");
            }
        }
    }

    /// <summary>A line for each thing on which a program's source can depend.</summary>
    internal static void PrintMembers(Assembly assembly)
    {
        foreach (var type in assembly.GetExportedTypes())
        {
            Console.WriteLine($"{type} : {type.BaseType}");
            foreach (var face in type.GetInterfaces()) Console.WriteLine($"{type} : {face}");
            foreach (var member in type.GetMembers(Declared)) Console.WriteLine($"{type} {member} {Details(member)}");
        }
    }

    static string Details(MemberInfo member)
    {
        // The one constant whose value may change.
        if (member.Name == nameof(Tg.BindingAbiVersion)) return "";
        if (member is FieldInfo field) return field.IsLiteral ? $"= {field.GetRawConstantValue()}" : $"{field.Attributes}";
        if (!(member is MethodBase method)) return "";
        var parameters = method.GetParameters().Select(p => $"{(p.IsOut ? "out " : "")}{p.Name}{(p.IsOptional ? $" = {p.DefaultValue}" : "")}");
        return $"{(method.IsStatic ? "static " : "")}({string.Join(", ", parameters)})";
    }
}
