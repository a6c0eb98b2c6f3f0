"""What is removed or replaced leaves nothing in the file's bytes."""

import random
import re
import sqlite3
import zlib
from contextlib import closing, suppress

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.graph.conftest import sentence
from tripla.graph import Aliases
from tripla.store import Store
from tripla.store.hashes import token
from tripla.store.heap import Heap, content

# Nine consonants that no stemmer shortens, between marks that chance does not give.
SECRET = re.compile(rb"zqx([b-df-hj-np-r]{9})xq", re.IGNORECASE)


def secret(rng):
    return "zqx" + "".join(rng.choices("bcdfghjklmnpqr", k=9)) + "xq"


def document(rng, name, friend):
    """Secrets as its name and title, a person, a verb and a noun. Others name its `friend` too."""
    person, verb, noun, title = (secret(rng) for _ in range(4))
    line = (
        f"[Ann {person.title()}:PER] <{verb}> {{{friend.title()}:ORG}} {{with|{noun}}} "
        f"{'far ' * int(rng.paretovariate(0.8) % 2000)}away."
    )
    return sentence(line, name, "en", 0, {}), title, {name, person, verb, noun, title, friend}


def traces(folder):
    """In the store and its log, also inside anything that still unpacks."""
    data = b"".join(file.read_bytes() for file in folder.iterdir())
    unpacked = [data]
    for header in re.finditer(b"\x78\x01", data):
        with suppress(zlib.error):
            unpacked.append(
                zlib.decompressobj().decompress(data[header.start() : header.end() + 300])
            )
    return {match[0].lower().decode() for part in unpacked for match in SECRET.finditer(part)}


@settings(max_examples=3, phases=[Phase.generate])
@given(st.integers())
def test_only_the_words_of_what_remains_are_in_the_file(tmp_path_factory, seed):
    rng, folder, kept = random.Random(seed), tmp_path_factory.mktemp("forgetting"), {}
    friends = [secret(rng) for _ in range(150)]
    with Store(folder / "store.db") as store:
        for _ in range(6):
            names = [secret(rng) for _ in range(120)] + rng.sample(sorted(kept), len(kept) // 4)
            documents = []
            for name in names:
                own, own.title, kept[name] = document(rng, name, rng.choice(friends))
                documents.append(own)
            store.add(documents)
            store.remove(*(gone := rng.sample(sorted(kept), len(kept) // 2)))
            for name in gone:
                del kept[name]
            assert traces(folder) == set().union(*kept.values())
        size = store.file.stat().st_size
        store.remove(compact=True)
        assert store.file.stat().st_size < size
        assert store.documents() == sorted(kept)
        store.remove(*kept)
        assert traces(folder) == set()


def test_no_table_but_the_heap_holds_text(store):
    """Any other row may be moved, and leave a copy. So this must hold at every size."""
    rng = random.Random(0)
    own, own.title, _ = document(rng, f"{secret(rng)}#1", secret(rng))
    store.add(own, aliases=Aliases.parse(f"{secret(rng)} = {secret(rng)}"))
    with closing(sqlite3.connect(store.file)) as db:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage"
        tables = db.execute(query).fetchall()
        rows = {name: repr(db.execute(f"SELECT * FROM {name}").fetchall()) for (name,) in tables}
    assert [name for name in rows if SECRET.search(rows[name].encode())] == ["heap"]


def test_the_hashes_of_removed_words_leave_the_index(store):
    words = [secret(random.Random(seed)) for seed in range(2)]
    store.add(sentence(f"[Ann:PER] <{word}>.", word, "en", 0, {}) for word in words)
    store.remove(words[0])
    data = store.file.read_bytes()
    assert [token(word)[2:].encode() in data for word in words] == [False, True]


@given(st.lists(st.binary(max_size=40) | st.integers(0, 20), max_size=40))
def test_a_heap_gives_back_what_it_holds_and_nothing_else(steps):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE heap (slot INTEGER PRIMARY KEY, bytes)")
        db.execute("CREATE TABLE free_slots (size, slot)")
        heap, kept = Heap(db), {}
        for step in steps:
            if isinstance(step, bytes):
                slot = heap.put(step)
                assert slot not in kept
                kept[slot] = step
            elif kept.pop(step, None) is not None:
                heap.wipe([step])
        rows = db.execute("SELECT * FROM heap").fetchall()
    assert {slot: content(data) for slot, data in rows if any(data)} == kept


def test_replacing_a_document_uses_its_space_again(store):
    def sizes():
        for number in range(12):
            line = f"[Ann Moss:PER] <counted> {f'{number % 10} sheep and ' * 2000}slept."
            store.add(sentence(line, "diary", "en", 0, {}))
            store.close()
            yield store.file.stat().st_size

    found = list(sizes())
    assert found[-1] < 1.2 * found[1]
