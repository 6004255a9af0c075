/* None of these is a word that an order could use. */
#include "rules/company/umpire/surnames.h"

static const char *const SURNAMES[] = {
    [NATION_US] =
        "Adams Baxter Carver Dunn Ellis Foley Garza Hobbs Ingram Jensen Kelly Lucas Mercer Nolan "
        "Ortiz Perkins Quinn Ruiz Sutton Tate Upton Vance Walsh Yates Zeller Archer Brady Conway "
        "Doyle Emery Flynn Gibbs Hurley Irwin Jacobs Knox Lowell Mason Nash Owens Porter Quigley "
        "Russo Shaw Tucker Unger Vargas Webb York Zimmer Atkins Bishop Cobb Dalton Evans Fowler "
        "Gordon Hayes Ives Jordan Kemp Larkin Moran Norris Ogden Pike Ramsey Sloan Tanner Usher "
        "Vaughn Wyatt Avery Burke Clancy Dixon Eaton Finch Greer Hogan Jarvis Kirby Logan Meyers "
        "Newton Osborne Parrish Riley Stokes Travis Vincent Wheeler Alden Bowen Crane Dudley "
        "Elliott Farley Gaines Hudson Joyce Keane Lyons Malone Nichols Oakes Pratt Rhodes Spencer "
        "Todd Vega Wilcox Ames Barlow Curtis Decker Egan Foster Grady Harmon Judd Kerr Lester "
        "Marino Neal Otis Phelps Rossi Sawyer Thorne Vickers Warner Austin Boyd Chandler Dwyer "
        "Erickson Fuller Gilbert Hewitt Jennings Kendall Lynch Morrow Nugent Orr Powell Rankin "
        "Snyder Turner Vogel Weaver Allen Bryant Cooper Dawson Edwards Franklin Graham Holmes "
        "Johnson Kaminski Lambert Mitchell Nelson Oliver Peterson Roberts Sullivan Thompson "
        "Valdez Watson Armstrong Bennett Collins Douglas Eubanks Ferguson Griffin Henderson "
        "Jablonski Kennedy Lawson Murphy Navarro Ortega Palmer Reynolds Simmons Torres Wallace "
        "Alvarez Bradley Campbell Donovan Fletcher Goodwin Harper Lindsey Maxwell Pearson Romano "
        "Stewart Tyler Wright Barnes Coleman Duncan Fisher Gallagher Hopkins Manning Sanders",
    [NATION_GERMAN] =
        "Albrecht Bauer Conrad Dietz Engel Fuchs Graf Hahn Imhof Jung Kaiser Lang Maurer Neumann "
        "Otto Pfeiffer Roth Sauer Thoma Ulrich Vogt Weber Ziegler Arndt Beck Dorn Eckert Franke "
        "Geiger Hartmann Jahn Koch Lehmann Moser Nagel Oswald Pauli Reuter Schenk Tietz Uhl "
        "Vetter Wolff Zander Amsel Busch Drescher Eichler Fiedler Gruber Huber Janke Kraus Lutz "
        "Mertens Noack Opitz Probst Richter Stein Trapp Urban Volk Wendt Zeidler Adler Bergmann "
        "Dittrich Ernst Freitag Gerlach Hesse Jaeger Kuhn Lenz Marx Nowak Ostertag Pfaff Rauch "
        "Schulz Thiel Vollmer Werner Zink Auer Brauer Dahl Esser Fischbach Goetz Heinz Jost "
        "Kessler Lechner Metzger Naumann Pieper Ritter Schwarz Traub Wagner Zorn Ahrens Bender "
        "Daum Erdmann Forster Gebhardt Hoffmann Kunze Ludwig Mohr Niemann Peters Rudolph Sommer "
        "Tauber Wirth Baumann Diehl Eberle Frey Grimm Hauser Kiefer Langer Mayer Neubert Pohlmann "
        "Reimann Schreiber Walther Behrens Dorfmann Faber Gross Hermann Klein Lange Martens "
        "Riedel Schuster Weiss Berger Fink Hagen Krause Lindemann Michel Rausch Schmidt Winter "
        "Brenner Friedrich Henkel Kramer Loewe Moeller Rehm Schneider Wolters Buchner Heller "
        "Kolb Menzel Rohde Seifert Wenzel Boehm Horn Kaufmann Merkel Stahl Witt Binder Herzog "
        "Kurz Strauss Wegener Blum Hummel Kern Schilling Wiese",
};

Id surname_at(Nation nation, int n)
{
    int count = 1;
    for (const char *c = SURNAMES[nation]; *c; c++)
        count += *c == ' ';
    const char *start = SURNAMES[nation];
    for (int skip = n % count; skip > 0; skip--)
        start = strchr(start, ' ') + 1;
    int length = (int)strcspn(start, " ");
    g_autofree char *name = n < count ? g_strndup(start, length)
                                      : g_strdup_printf("%.*s%d", length, start, n / count + 1);
    return id_of(name);
}
