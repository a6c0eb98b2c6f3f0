"""What the graph needs to know to tell which thing a phrase is about."""

from tripla.lang.tables.things import ThingWords

THINGS = ThingWords()
