// Combines hash codes. Unlike .NET's it has no random seed, so runs repeat.

namespace System;

public struct HashCode
{
    private uint _state;

    private static uint Mix(uint state, int value) => (uint)RotateLeft((int)((state + (uint)value + 0x7F4A7C15) * 0x9E3779B1), 15);
    private static int Finish(uint state) => (int)(state * 0x85EBCA6B);

    public void Add<T>(T value) => _state = Mix(_state, Defaults.Hash(value));
    public void Add<T>(T value, IEqualityComparer<T> comparer) => _state = Mix(_state, value == null ? 0 : comparer?.GetHashCode(value) ?? Defaults.Hash(value));
    public void AddBytes(ReadOnlySpan<byte> value) => _state = Mix(_state, Searching.HashBytes(ref value._first, (nuint)value.Length));
    public int ToHashCode() => Finish(_state);

    public static int Combine<T1>(T1 value1)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        return Finish(state);
    }

    public static int Combine<T1, T2>(T1 value1, T2 value2)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3>(T1 value1, T2 value2, T3 value3)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4>(T1 value1, T2 value2, T3 value3, T4 value4)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        state = Mix(state, Defaults.Hash(value4));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        state = Mix(state, Defaults.Hash(value4));
        state = Mix(state, Defaults.Hash(value5));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        state = Mix(state, Defaults.Hash(value4));
        state = Mix(state, Defaults.Hash(value5));
        state = Mix(state, Defaults.Hash(value6));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        state = Mix(state, Defaults.Hash(value4));
        state = Mix(state, Defaults.Hash(value5));
        state = Mix(state, Defaults.Hash(value6));
        state = Mix(state, Defaults.Hash(value7));
        return Finish(state);
    }

    public static int Combine<T1, T2, T3, T4, T5, T6, T7, T8>(T1 value1, T2 value2, T3 value3, T4 value4, T5 value5, T6 value6, T7 value7, T8 value8)
    {
        uint state = Mix(0, Defaults.Hash(value1));
        state = Mix(state, Defaults.Hash(value2));
        state = Mix(state, Defaults.Hash(value3));
        state = Mix(state, Defaults.Hash(value4));
        state = Mix(state, Defaults.Hash(value5));
        state = Mix(state, Defaults.Hash(value6));
        state = Mix(state, Defaults.Hash(value7));
        state = Mix(state, Defaults.Hash(value8));
        return Finish(state);
    }
}
