// Measures System.Xml: a catalog is written, parsed, queried by LINQ and by XPath, and edited.
using System;
using System.Linq;
using System.Xml.Linq;
using System.Xml.XPath;

static class Prog
{
    const int Books = 500, Rounds = 60;

    static readonly string[] genres = ["history", "poetry", "science", "travel", "crime"];

    static XElement NewBook(int id, Random random) =>
        new("book",
            new XAttribute("id", id),
            new XAttribute("genre", genres[random.Next(genres.Length)]),
            new XElement("title", $"Salt & Stone, <volume {id}>"),
            new XElement("year", random.Next(1900, 2020)),
            new XElement("copies", random.Next(1, 20)),
            Enumerable.Range(0, random.Next(1, 4)).Select(_ => new XElement("author", $"Writer {random.Next(80)}")));

    static int Main()
    {
        var random = new Random(7);
        string text = new XElement("catalog", Enumerable.Range(0, Books).Select(id => NewBook(id, random))).ToString();
        long recentCopies = 0, mostBooks = 0;
        for (int round = 0; round < Rounds; round++)
        {
            var catalog = XElement.Parse(text);
            recentCopies += catalog.XPathSelectElements($"book[@genre='{genres[round % genres.Length]}' and year > 1980]")
                .Sum(book => (int)book.Element("copies"));
            mostBooks += catalog.Descendants("author").GroupBy(author => author.Value).Max(books => books.Count());

            foreach (var book in catalog.Elements("book").ToList())
            {
                int copies = (int)book.Element("copies") - random.Next(2);
                if (copies > 0) book.SetElementValue("copies", copies);
                else book.ReplaceWith(NewBook((int)book.Attribute("id") + Books, random));
            }
            text = catalog.ToString();
        }
        Console.WriteLine($"{recentCopies} {mostBooks} {text.Length}");
        return 100;
    }
}
