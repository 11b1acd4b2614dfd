// Measures Vector<T> arithmetic, comparison and selection: k-means reduces a picture to a palette.
using System;
using System.Numerics;

record struct Colour(float Red, float Green, float Blue);

static class Prog
{
    const int Width = 256, Pixels = Width * Width, PaletteSize = 64, Rounds = 300;

    static readonly float[] reds = new float[Pixels], greens = new float[Pixels], blues = new float[Pixels];

    static void FindNearest(Colour[] palette, int[] nearest)
    {
        for (int pixel = 0; pixel < Pixels; pixel += Vector<float>.Count)
        {
            Vector<float> red = new(reds, pixel), green = new(greens, pixel), blue = new(blues, pixel);
            var shortest = new Vector<float>(float.MaxValue);
            var choice = Vector<int>.Zero;
            for (int i = 0; i < palette.Length; i++)
            {
                var r = red - new Vector<float>(palette[i].Red);
                var g = green - new Vector<float>(palette[i].Green);
                var b = blue - new Vector<float>(palette[i].Blue);
                var distance = r * r + g * g + b * b;
                choice = Vector.ConditionalSelect(Vector.LessThan(distance, shortest), new Vector<int>(i), choice);
                shortest = Vector.Min(shortest, distance);
            }
            choice.CopyTo(nearest, pixel);
        }
    }

    static void MoveToMeans(Colour[] palette, int[] nearest)
    {
        var sums = new Colour[palette.Length];
        var counts = new int[palette.Length];
        for (int pixel = 0; pixel < Pixels; pixel++)
        {
            ref Colour sum = ref sums[nearest[pixel]];
            sum = new Colour(sum.Red + reds[pixel], sum.Green + greens[pixel], sum.Blue + blues[pixel]);
            counts[nearest[pixel]]++;
        }
        for (int i = 0; i < palette.Length; i++)
            if (counts[i] > 0)
                palette[i] = new Colour(sums[i].Red / counts[i], sums[i].Green / counts[i], sums[i].Blue / counts[i]);
    }

    static int Main()
    {
        var random = new Random(5);
        for (int pixel = 0; pixel < Pixels; pixel++)
        {
            reds[pixel] = pixel % Width;
            greens[pixel] = pixel / Width;
            blues[pixel] = random.Next(256);
        }
        var palette = new Colour[PaletteSize];
        for (int i = 0; i < palette.Length; i++) palette[i] = new Colour(reds[i], greens[i], blues[i]);

        var nearest = new int[Pixels];
        for (int round = 0; round < Rounds; round++)
        {
            FindNearest(palette, nearest);
            MoveToMeans(palette, nearest);
        }
        foreach (var colour in palette[..4]) Console.WriteLine($"{colour.Red:F2} {colour.Green:F2} {colour.Blue:F2}");
        return 100;
    }
}
