// Measures byte loops with data-dependent exits: compression by hash chains, and the way back.
using System;

static class Lz77
{
    const int Escape = 255, LongestMatch = 255, Window = 65535, MostTries = 16;

    static int Pack(byte[] data, byte[] packed, int[] heads, int[] earlier)
    {
        Array.Fill(heads, -1);
        int size = 0, at = 0;
        while (at < data.Length - 3)
        {
            int hash = (data[at] << 10 ^ data[at + 1] << 5 ^ data[at + 2]) & (heads.Length - 1);
            int best = 0, distance = 0;
            for (int from = heads[hash], tries = 0; from >= 0 && tries < MostTries && at - from < Window; tries++)
            {
                int length = 0;
                while (length < LongestMatch && at + length < data.Length && data[from + length] == data[at + length])
                    length++;
                if (length > best)
                    (best, distance) = (length, at - from);
                from = earlier[from];
            }
            earlier[at] = heads[hash];
            heads[hash] = at;
            if (best <= 3)
            {
                packed[size++] = data[at++];
                continue;
            }
            packed[size++] = Escape;
            packed[size++] = (byte)best;
            packed[size++] = (byte)distance;
            packed[size++] = (byte)(distance >> 8);
            at += best;
        }
        while (at < data.Length)
            packed[size++] = data[at++];
        return size;
    }

    static void Unpack(byte[] packed, int size, byte[] data)
    {
        for (int at = 0, written = 0; at < size;)
        {
            if (packed[at] != Escape)
            {
                data[written++] = packed[at++];
                continue;
            }
            int distance = packed[at + 2] | packed[at + 3] << 8;
            for (int left = packed[at + 1]; left > 0; left--, written++)
                data[written] = data[written - distance];
            at += 4;
        }
    }

    static int Main()
    {
        byte[] data = new byte[500_000], packed = new byte[2 * data.Length], unpacked = new byte[data.Length];
        uint random = 1;
        for (int i = 0; i < data.Length; i++)
        {
            random = random * 1664525 + 1013904223;
            data[i] = (byte)('a' + (random >> 28) % 5);
        }
        int[] heads = new int[1 << 15], earlier = new int[data.Length];
        int size = 0;
        for (int round = 0; round < 50; round++)
            Unpack(packed, size = Pack(data, packed, heads, earlier), unpacked);
        Console.WriteLine("packed: " + size);
        return data.AsSpan().SequenceEqual(unpacked) ? 100 : 1;
    }
}
