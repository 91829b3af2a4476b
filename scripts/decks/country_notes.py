"""Settles and explains the figures that a class would dispute. The notes are model-made."""

from dataclasses import replace

from deck import Text, Value
from factbook import AREA, COASTLINE, GDP, HIGHEST_POINT, NUMBER, Entry, Figure, entry_of

CASPIAN = Text("The Caspian Sea does not count", "La mer Caspienne ne compte pas")
WITH_ISLANDS = Text("Includes islands", "Îles comprises")
WITH_OVERSEAS = Text("Includes the overseas regions", "Régions d’outre-mer comprises")
WITHOUT_GREENLAND = Text("Without Greenland and the Faroes", "Sans le Groenland ni les Féroé")
WITHOUT_SAHARA = Text("Without Western Sahara", "Sans le Sahara occidental")

NOTES: dict[Figure, dict[str, Text]] = {
    AREA: {
        "CY": Text("The whole island", "Toute l’île"),
        "DK": WITHOUT_GREENLAND,
        "FR": WITH_OVERSEAS,
        "GE": Text("Includes Abkhazia and South Ossetia", "Abkhazie et Ossétie du Sud comprises"),
        "IL": Text(
            "Includes the Golan Heights and East Jerusalem, which are occupied",
            "Avec le Golan et Jérusalem-Est, qui sont occupés",
        ),
        "MA": Text(
            "Without Western Sahara; from GeoNames", "Sans le Sahara occidental ; d’après GeoNames"
        ),
        "RS": Text("Without Kosovo", "Sans le Kosovo"),
        "UA": Text("Includes Crimea", "Crimée comprise"),
        "US": Text(
            "Includes coastal waters; China has more land",
            "Eaux côtières comprises ; la Chine a plus de terres",
        ),
    },
    GDP: {
        "CU": Text(
            "At the official exchange rate, which greatly overstates it",
            "Au taux de change officiel, qui le gonfle fortement",
        ),
    },
    HIGHEST_POINT: {
        "AU": Text(
            "Mount Kosciuszko; remote Heard Island is higher",
            "Mont Kosciuszko ; la lointaine île Heard est plus haute",
        ),
        "CN": Text("Everest, shared with Nepal", "L’Everest, partagé avec le Népal"),
        "DK": WITHOUT_GREENLAND,
        "ES": Text("Teide, in the Canary Islands", "Le Teide, aux îles Canaries"),
        "IL": Text(
            "On Mount Hermon, in the occupied Golan Heights",
            "Sur le mont Hermon, dans le Golan occupé",
        ),
        "IT": Text(
            "Mont Blanc de Courmayeur; Italy also claims a share of the main summit",
            "Mont Blanc de Courmayeur ; l’Italie revendique aussi une part du sommet",
        ),
        "MV": Text("A mound on a golf course", "Une butte sur un terrain de golf"),
        "NL": Text(
            "Vaalserberg, in Europe; the Caribbean island of Saba is higher",
            "Le Vaalserberg, en Europe ; l’île de Saba, aux Antilles, est plus haute",
        ),
        "NP": Text("Everest, shared with China", "L’Everest, partagé avec la Chine"),
        "PT": Text("Mount Pico, in the Azores", "Le mont Pico, aux Açores"),
    },
    COASTLINE: {
        "AZ": CASPIAN,
        "CA": Text("Includes the Arctic islands", "Îles arctiques comprises"),
        "DK": WITHOUT_GREENLAND,
        "ER": WITH_ISLANDS,
        "FR": WITH_OVERSEAS,
        "HR": WITH_ISLANDS,
        "IR": CASPIAN,
        "KZ": CASPIAN,
        "MA": WITHOUT_SAHARA,
        "MT": Text("Without the island of Gozo", "Sans l’île de Gozo"),
        "NO": Text("Includes fjords and small islands", "Fjords et petites îles compris"),
        "TM": CASPIAN,
        "VN": Text("Without islands", "Sans les îles"),
    },
}

CONTINENTAL_HIGHEST_POINT = replace(
    HIGHEST_POINT, path=("Geography", "Elevation", "note"), pattern=rf"continental .* {NUMBER} m\b"
)


def settle(entry: Entry, values: dict[Figure, Value]) -> dict[Figure, Value]:
    settled = dict(values)
    if entry.code == "NL":
        settled[HIGHEST_POINT] = CONTINENTAL_HIGHEST_POINT.read(entry)
    if entry.code == "MA":
        # The Factbook counts Western Sahara in Morocco, which most atlases do not.
        sahara = COASTLINE.read(entry_of("EH"))
        settled[COASTLINE] = Value(values[COASTLINE].number - sahara.number)
    for figure, notes in NOTES.items():
        if entry.code in notes:
            settled[figure] = replace(settled[figure], note=notes[entry.code])
    return settled
