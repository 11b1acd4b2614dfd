// Measures a graph of objects, a priority queue and hashing by identity: the quickest routes between towns.
using System;
using System.Collections.Generic;

sealed class Town
{
    public List<Link> Links { get; } = new();
}

abstract class Link(Town destination)
{
    public Town Destination => destination;

    public abstract int Arrival(int departure);
}

sealed class Road(Town destination, int minutes) : Link(destination)
{
    public override int Arrival(int departure) => departure + minutes;
}

sealed class Railway(Town destination, int minutes, int interval) : Link(destination)
{
    public override int Arrival(int departure) => (departure + interval - 1) / interval * interval + minutes;
}

record Journey(Town End, int Arrival, Journey Previous);

static class Prog
{
    const int Width = 70, Trips = 300;

    static List<Town> BuildMap(Random random)
    {
        var towns = new List<Town>();
        for (int i = 0; i < Width * Width; i++)
        {
            var town = new Town();
            if (i % Width > 0) Connect(town, towns[i - 1]);
            if (i >= Width) Connect(town, towns[i - Width]);
            towns.Add(town);
        }
        return towns;

        void Connect(Town a, Town b)
        {
            int minutes = random.Next(10, 60);
            bool byRail = random.Next(4) == 0;
            a.Links.Add(byRail ? new Railway(b, minutes / 3, 20) : new Road(b, minutes));
            b.Links.Add(byRail ? new Railway(a, minutes / 3, 30) : new Road(a, minutes));
        }
    }

    static Journey Quickest(Town from, Town to, int departure)
    {
        var earliest = new Dictionary<Town, int> { [from] = departure };
        var frontier = new PriorityQueue<Journey, int>();
        frontier.Enqueue(new Journey(from, departure, null), departure);
        while (frontier.TryDequeue(out var journey, out int time))
        {
            if (journey.End == to) return journey;
            if (time > earliest[journey.End]) continue;
            foreach (var link in journey.End.Links)
            {
                int arrival = link.Arrival(time);
                if (earliest.TryGetValue(link.Destination, out int known) && known <= arrival) continue;
                earliest[link.Destination] = arrival;
                frontier.Enqueue(new Journey(link.Destination, arrival, journey), arrival);
            }
        }
        throw new InvalidOperationException("no route");
    }

    static int Main()
    {
        var random = new Random(4);
        var towns = BuildMap(random);
        int minutes = 0, legs = 0;
        for (int departure = 0; departure < Trips; departure++)
        {
            var journey = Quickest(towns[random.Next(towns.Count)], towns[random.Next(towns.Count)], departure);
            minutes += journey.Arrival - departure;
            for (; journey.Previous is not null; journey = journey.Previous) legs++;
        }
        Console.WriteLine($"{minutes} minutes, {legs} legs");
        return 100;
    }
}
