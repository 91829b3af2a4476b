"""Writes data/decks/elements.json from the database of the mendeleev package."""

import sqlite3
from contextlib import closing
from importlib.resources import files

from deck import Card, Deck, Indicator, Text

# The better-known elements, which are those in the deck. The French names are model-made.
FRENCH_NAMES = {
    "H": "Hydrogène", "He": "Hélium", "Li": "Lithium", "Be": "Béryllium", "B": "Bore",
    "C": "Carbone", "N": "Azote", "O": "Oxygène", "F": "Fluor", "Ne": "Néon", "Na": "Sodium",
    "Mg": "Magnésium", "Al": "Aluminium", "Si": "Silicium", "P": "Phosphore", "S": "Soufre",
    "Cl": "Chlore", "Ar": "Argon", "K": "Potassium", "Ca": "Calcium", "Ti": "Titane",
    "V": "Vanadium", "Cr": "Chrome", "Mn": "Manganèse", "Fe": "Fer", "Co": "Cobalt",
    "Ni": "Nickel", "Cu": "Cuivre", "Zn": "Zinc", "Ga": "Gallium", "Ge": "Germanium",
    "As": "Arsenic", "Se": "Sélénium", "Br": "Brome", "Kr": "Krypton", "Rb": "Rubidium",
    "Sr": "Strontium", "Zr": "Zirconium", "Mo": "Molybdène", "Rh": "Rhodium", "Pd": "Palladium",
    "Ag": "Argent", "Cd": "Cadmium", "In": "Indium", "Sn": "Étain", "Sb": "Antimoine",
    "I": "Iode", "Xe": "Xénon", "Cs": "Césium", "Ba": "Baryum", "Nd": "Néodyme", "Ta": "Tantale",
    "W": "Tungstène", "Os": "Osmium", "Ir": "Iridium", "Pt": "Platine", "Au": "Or",
    "Hg": "Mercure", "Tl": "Thallium", "Pb": "Plomb", "Bi": "Bismuth", "Po": "Polonium",
    "Th": "Thorium", "U": "Uranium",
}  # fmt: skip

# Each indicator with its SQL. Helium and carbon do not melt at normal pressure, so there is no
# melting point. Of several allotropes the lowest boiling point counts; subliming counts as boiling.
COLUMNS = {
    Indicator(Text("Atomic number", "Numéro atomique")): "atomic_number",
    Indicator(Text("Boiling point", "Point d’ébullition"), Text("°C")): (
        "(SELECT min(boiling_point) - 273.15 FROM phasetransitions"
        " WHERE atomic_number = elements.atomic_number)"
    ),
    Indicator(Text("Density", "Masse volumique"), Text("g/cm³")): "density",
    Indicator(
        Text("Abundance in the Earth’s crust", "Abondance dans la croûte terrestre"), Text("mg/kg")
    ): "abundance_crust",
    Indicator(Text("Price", "Prix"), Text("US$/kg", "$ US/kg")): "price_per_kg",
    Indicator(Text("Covalent radius", "Rayon covalent"), Text("pm")): "covalent_radius_pyykko",
}


def card(database: sqlite3.Connection, symbol: str) -> Card:
    query = f"SELECT name, {', '.join(COLUMNS.values())} FROM elements WHERE symbol = ?"
    name, *values = database.execute(query, [symbol]).fetchone()
    if None in values:
        raise SystemExit(f"{name} lacks a figure: {values}")
    return Card(Text(name, FRENCH_NAMES[symbol]), values, symbol)


if __name__ == "__main__":
    with closing(sqlite3.connect(str(files("mendeleev") / "elements.db"))) as database:
        Deck(
            deck_id=2,
            slug="elements",
            name=Text("Chemical elements", "Éléments chimiques"),
            credit=Text(
                "Figures: mendeleev, by Łukasz Mentel (MIT licence).",
                "Chiffres : mendeleev, de Łukasz Mentel (licence MIT).",
            ),
            indicators=list(COLUMNS),
            cards=[card(database, symbol) for symbol in FRENCH_NAMES],
        ).write()
