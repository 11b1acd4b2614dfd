// Measures LINQ over records: grouping, ordering, flattening, and many short sequences.
using System;
using System.Collections.Generic;
using System.Linq;

record Order(int Id, int Customer, string Region, double Price, int[] Items);

static class OrderQueries
{
    static uint state = 1;

    static int Below(int bound)
    {
        state = state * 1664525 + 1013904223;
        return (int)(state >> 8) % bound;
    }

    static Order RandomOrder(int id)
    {
        string[] regions = { "north", "south", "east", "west" };
        int[] items = Enumerable.Range(0, Below(6) + 1).Select(_ => Below(100)).ToArray();
        return new Order(id, Below(500), regions[Below(4)], Below(10000) / 100.0, items);
    }

    static double BestCustomers(List<Order> orders, double leastPrice) => orders
        .Where(order => order.Price > leastPrice)
        .GroupBy(order => order.Customer)
        .Select(group => (Customer: group.Key, Total: group.Sum(order => order.Price)))
        .OrderByDescending(customer => customer.Total)
        .ThenBy(customer => customer.Customer)
        .Take(10)
        .Sum(customer => customer.Total);

    static int Main()
    {
        List<Order> orders = Enumerable.Range(0, 20000).Select(RandomOrder).ToList();
        long total = 0;
        for (int round = 0; round < 150; round++)
        {
            total += (long)BestCustomers(orders, round % 50);
            total += orders.SelectMany(order => order.Items).Distinct().Count();
            total += orders.Count(order => order.Items.Any(item => item == round));
            total += orders.Sum(order => order.Items.Max() + order.Items.Sum());
            total += orders.ToLookup(order => order.Region)["east"].Count(order => order.Id % 3 == 0);
            total += orders.Zip(orders.Skip(1), (a, b) => a.Customer - b.Customer).Aggregate(0, (a, b) => a ^ b);
        }
        Console.WriteLine("total: " + total);
        return 100;
    }
}
