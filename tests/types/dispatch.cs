// Which method a call reaches: overrides, interfaces, variance, default and static virtual methods, generics.
using System;
using System.Collections.Generic;

interface IName { string Name(); string Greet() => "default " + Name(); }
interface ILoud : IName { string IName.Greet() => "LOUD " + Name(); }
interface IOut<out T> { T Make(); }
interface IIn<in T> { string Take(T value); }
interface IVisit { string Visit<T>(T value); }

interface IZero<T> where T : IZero<T>
{
    static abstract T Zero { get; }
    static virtual string Kind => "some " + typeof(T).Name;
}

class Animal : IName, IVisit
{
    public virtual string Name() => "animal";
    public virtual Animal Self() => this;
    public virtual string Visit<T>(T value) => "animal " + typeof(T).Name;
}

class Dog : Animal, ILoud
{
    public override string Name() => "dog";
    public override Dog Self() => new Puppy();
    public override string Visit<T>(T value) => "dog " + base.Visit(new List<T>());
}

class Puppy : Dog
{
    public new virtual string Name() => "puppy";
    public override Puppy Self() => null;
}

class Stray : Puppy, IName { public override string Name() => "stray"; }

class Both : IOut<Dog>, IOut<string>, IIn<Animal>
{
    Dog IOut<Dog>.Make() => new Dog();
    string IOut<string>.Make() => "text";
    public string Take(Animal value) => "took " + value.Name();
}

class Overloads<T>
{
    public virtual string Pick(T value) => "generic";
    public virtual string Pick(int value) => "int";
    public string Through(T value) => Pick(value);
}

class Derived<T> : Overloads<T> { public override string Pick(T value) => "derived generic"; }

struct Tally : IName, IZero<Tally>, IVisit
{
    public int Count;
    public static Tally Zero => new() { Count = -1 };
    public string Name() => "tally " + ++Count;
    public string Visit<T>(T value) => $"{value} {Count++}";
}

class Ring : IZero<Ring>
{
    static Ring IZero<Ring>.Zero => null;
    public static string Kind => "ring";
}

class PerType<T>
{
    public static int Uses;
    static PerType() => Console.WriteLine("initialized for " + typeof(T));
}

class Node<T> where T : Node<T> { public T Next; }
class Leaf : Node<Leaf>;
class Loop : IIn<IIn<Loop>> { public string Take(IIn<Loop> value) => ""; }
struct Nest<T> { public T Inner; public byte Tag; }
enum Shade : uint { Dark }

static class Program
{
    static void Say(params object[] values) => Console.WriteLine(string.Join(" | ", values));
    static string Zero<T>() where T : IZero<T> => T.Kind + " " + (T.Zero == null);
    static string Twice<T>(T value) where T : IName, IVisit => value.Name() + value.Greet() + value.Visit(1.5) + value.Name();
    static unsafe int Grow<T>(int depth) where T : unmanaged => depth == 0 ? sizeof(T) : Grow<Nest<T>>(depth - 1);

    static int Main()
    {
        foreach (Animal animal in new[] { new Animal(), new Dog(), new Puppy(), new Stray() })
            Say(animal.Name(), ((IName)animal).Name(), ((IName)animal).Greet(), animal.Self()?.GetType(), ((IVisit)animal).Visit('c'));

        object both = new Both();
        Say(((IOut<Animal>)both).Make().Name(), ((IOut<IComparable>)both).Make(), ((IOut<object>)both).Make(), ((IIn<Puppy>)both).Take(new Stray()));
        Say(both is IIn<object>, both is IOut<Puppy>, new Loop() is IIn<Loop>, (object)new Func<Animal, Dog>(_ => null) is Func<Dog, object>);
        Say(new Derived<int>().Through(1), new Derived<int>().Pick(1), Zero<Tally>(), Zero<Ring>());
        Say(Twice(new Tally()), Twice(new Dog()), Grow<short>(40));
        Say(++PerType<string>.Uses, ++PerType<object>.Uses, ++PerType<string>.Uses, new Leaf { Next = new() }.Next.Next == null);

        object dogs = new Dog[] { new Puppy() }, numbers = new[] { -1 };
        Say(dogs is IName[], dogs is IList<Animal>, dogs is Puppy[], dogs is Animal[,], ((IReadOnlyList<IName>)dogs)[0].Name());
        Say(numbers is uint[], numbers is Shade[], numbers is float[], numbers is object[], numbers is IEnumerable<object>, ((IList<uint>)numbers)[0]);
        Say((object)5 is int?, (object)Shade.Dark is uint, (uint)(object)Shade.Dark, (object)(int?)null == null);
        return 100;
    }
}
