// Measures sorted sets, linked lists and events: an exchange matches and cancels limit orders.
using System;
using System.Collections.Generic;

enum Side { Buy, Sell }

record Trade(Trader Buyer, Trader Seller, int Price, int Quantity);

sealed class Trader
{
    public long Cash { get; set; }
    public long Shares { get; set; }
}

sealed class Order(int id, Trader owner, Side side, int price, int quantity)
{
    public int Id => id;
    public Trader Owner => owner;
    public Side Side => side;
    public int Price => price;
    public int Remaining { get; set; } = quantity;

    public bool Accepts(int offer) => side == Side.Buy ? offer <= price : offer >= price;
}

sealed class Book(IComparer<int> bestFirst)
{
    readonly SortedSet<int> prices = new(bestFirst);
    readonly Dictionary<int, LinkedList<Order>> levels = new();

    public Order Best => prices.Count == 0 ? null : levels[prices.Min].First.Value;

    public LinkedListNode<Order> Add(Order order)
    {
        if (!levels.TryGetValue(order.Price, out var level))
        {
            levels[order.Price] = level = new LinkedList<Order>();
            prices.Add(order.Price);
        }
        return level.AddLast(order);
    }

    public void Remove(LinkedListNode<Order> node)
    {
        var level = node.List;
        level.Remove(node);
        if (level.Count > 0) return;
        levels.Remove(node.Value.Price);
        prices.Remove(node.Value.Price);
    }
}

sealed class Exchange
{
    readonly Book bids = new(Comparer<int>.Create((a, b) => b.CompareTo(a))), asks = new(Comparer<int>.Default);
    readonly Dictionary<int, LinkedListNode<Order>> resting = new();

    public event Action<Trade> Traded;

    public void Submit(Order order)
    {
        var (own, opposite) = order.Side == Side.Buy ? (bids, asks) : (asks, bids);
        while (order.Remaining > 0 && opposite.Best is { } other && order.Accepts(other.Price))
        {
            int quantity = Math.Min(order.Remaining, other.Remaining);
            order.Remaining -= quantity;
            other.Remaining -= quantity;
            var (buyer, seller) = order.Side == Side.Buy ? (order, other) : (other, order);
            Traded?.Invoke(new Trade(buyer.Owner, seller.Owner, other.Price, quantity));
            if (other.Remaining == 0) Withdraw(other.Id);
        }
        if (order.Remaining > 0) resting[order.Id] = own.Add(order);
    }

    public void Withdraw(int id)
    {
        if (resting.Remove(id, out var node)) (node.Value.Side == Side.Buy ? bids : asks).Remove(node);
    }
}

static class Prog
{
    const int Orders = 800_000, Lifetime = 20_000;

    static int Main()
    {
        var random = new Random(3);
        var traders = new Trader[100];
        for (int i = 0; i < traders.Length; i++) traders[i] = new Trader();

        var exchange = new Exchange();
        long volume = 0;
        exchange.Traded += trade => volume += trade.Quantity;
        exchange.Traded += trade =>
        {
            trade.Buyer.Shares += trade.Quantity;
            trade.Seller.Shares -= trade.Quantity;
            trade.Buyer.Cash -= trade.Price * trade.Quantity;
            trade.Seller.Cash += trade.Price * trade.Quantity;
        };

        int fairPrice = 10_000;
        for (int id = 0; id < Orders; id++)
        {
            if (id % 50 == 0) fairPrice += random.Next(-2, 3);
            var side = random.Next(2) == 0 ? Side.Buy : Side.Sell;
            int margin = random.Next(-20, 60), price = side == Side.Buy ? fairPrice - margin : fairPrice + margin;
            exchange.Submit(new Order(id, traders[random.Next(traders.Length)], side, price, random.Next(1, 100)));
            exchange.Withdraw(id - Lifetime);
        }
        Console.WriteLine($"volume {volume}; the first trader has {traders[0].Shares} shares and {traders[0].Cash} in cash");
        return 100;
    }
}
