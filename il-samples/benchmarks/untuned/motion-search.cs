// Measures AVX2 intrinsics on bytes: a video encoder's search for where each block of a frame came from.
using System;
using System.Runtime.Intrinsics;
using System.Runtime.Intrinsics.X86;

static unsafe class Prog
{
    const int Width = 640, Height = 384, Block = 32, Reach = 12, Frames = 160;

    static int Difference(byte* block, byte* candidate)
    {
        var sums = Vector256<ulong>.Zero;
        for (int row = 0; row < Block; row++)
        {
            Vector256<byte> wanted = Avx.LoadVector256(block + row * Width), found = Avx.LoadVector256(candidate + row * Width);
            sums = Avx2.Add(sums, Avx2.SumAbsoluteDifferences(wanted, found).AsUInt64());
        }
        var halves = Sse2.Add(sums.GetLower(), sums.GetUpper());
        return (int)(halves.GetElement(0) + halves.GetElement(1));
    }

    static (int X, int Y, int Cost) Search(byte[] frame, byte[] previous, int left, int top)
    {
        var best = (X: 0, Y: 0, Cost: int.MaxValue);
        fixed (byte* block = &frame[top * Width + left], origin = &previous[top * Width + left])
            for (int y = -Reach; y <= Reach; y++)
                for (int x = -Reach; x <= Reach; x++)
                {
                    int cost = Difference(block, origin + y * Width + x) + 4 * (Math.Abs(x) + Math.Abs(y));
                    if (cost < best.Cost) best = (x, y, cost);
                }
        return best;
    }

    // Pans the picture, and blends in a little of the row below.
    static void NextFrame(byte[] previous, byte[] frame, int pan)
    {
        fixed (byte* source = previous, target = frame)
            for (int i = Block * Width; i < (Height - Block) * Width; i += Vector256<byte>.Count)
            {
                Vector256<byte> moved = Avx.LoadVector256(source + i + pan), below = Avx.LoadVector256(source + i + pan + Width);
                Avx.Store(target + i, Avx2.Average(moved, Avx2.Average(moved, below)));
            }
    }

    static int Main()
    {
        var random = new Random(6);
        byte[] previous = new byte[Width * Height], frame = new byte[Width * Height];
        random.NextBytes(previous);
        random.NextBytes(frame);
        long distance = 0, residue = 0;
        for (int number = 0; number < Frames; number++)
        {
            NextFrame(previous, frame, random.Next(-8, 9) * Width + random.Next(-8, 9));
            for (int top = Block; top < Height - Block; top += Block)
                for (int left = Block; left < Width - Block; left += Block)
                {
                    var (x, y, cost) = Search(frame, previous, left, top);
                    distance += Math.Abs(x) + Math.Abs(y);
                    residue += cost;
                }
            (previous, frame) = (frame, previous);
        }
        Console.WriteLine($"distance {distance}, residue {residue}");
        return 100;
    }
}
