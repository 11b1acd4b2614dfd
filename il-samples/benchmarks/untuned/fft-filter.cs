// Measures strided double arithmetic: a low-pass filter by fast Fourier transform, block by block.
using System;

sealed class Fourier
{
    readonly int size;
    readonly double[] cosines, sines;
    readonly int[] reversed;

    public Fourier(int bits)
    {
        size = 1 << bits;
        cosines = new double[size / 2];
        sines = new double[size / 2];
        for (int i = 0; i < size / 2; i++)
        {
            cosines[i] = Math.Cos(2 * Math.PI * i / size);
            sines[i] = -Math.Sin(2 * Math.PI * i / size);
        }
        reversed = new int[size];
        for (int i = 1; i < size; i++) reversed[i] = (reversed[i / 2] / 2) | ((i & 1) << (bits - 1));
    }

    public void Forward(double[] real, double[] imaginary)
    {
        for (int i = 0; i < size; i++)
        {
            int j = reversed[i];
            if (i >= j) continue;
            (real[i], real[j]) = (real[j], real[i]);
            (imaginary[i], imaginary[j]) = (imaginary[j], imaginary[i]);
        }
        for (int half = 1; half < size; half *= 2)
        {
            int step = size / (2 * half);
            for (int start = 0; start < size; start += 2 * half)
                for (int k = 0; k < half; k++)
                {
                    int even = start + k, odd = even + half;
                    double cosine = cosines[k * step], sine = sines[k * step];
                    double x = real[odd] * cosine - imaginary[odd] * sine;
                    double y = real[odd] * sine + imaginary[odd] * cosine;
                    real[odd] = real[even] - x;
                    imaginary[odd] = imaginary[even] - y;
                    real[even] += x;
                    imaginary[even] += y;
                }
        }
    }

    public void Inverse(double[] real, double[] imaginary)
    {
        Forward(imaginary, real);
        for (int i = 0; i < size; i++)
        {
            real[i] /= size;
            imaginary[i] /= size;
        }
    }
}

static class Prog
{
    const int Bits = 11, Size = 1 << Bits, Blocks = 5000;

    static int Main()
    {
        var fourier = new Fourier(Bits);
        var random = new Random(1);
        var signal = new double[Size + Blocks];
        for (int i = 0; i < signal.Length; i++) signal[i] = Math.Sin(i * 0.05) + random.NextDouble() - 0.5;

        double[] real = new double[Size], imaginary = new double[Size];
        double energy = 0;
        for (int block = 0; block < Blocks; block++)
        {
            Array.Copy(signal, block, real, 0, Size);
            Array.Clear(imaginary);
            fourier.Forward(real, imaginary);
            for (int i = 0; i < Size; i++)
            {
                double frequency = Math.Min(i, Size - i) / 100.0, gain = 1 / (1 + frequency * frequency);
                real[i] *= gain;
                imaginary[i] *= gain;
            }
            fourier.Inverse(real, imaginary);
            foreach (double sample in real) energy += sample * sample;
        }
        Console.WriteLine($"mean energy {energy / Blocks:F4}");
        return 100;
    }
}
