"""A store's file: its format, its connections, and SQLite's errors in the user's terms."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from tripla.errors import InputError, TriplaError
from tripla.writers.atomic import check_local

FORMAT = 1
WAIT_SECONDS = 30  # for another writer
_APPLICATION_ID = int.from_bytes(b"TRPL")
_WRITER_CACHE_KIB = 16_000
_MAPPED_BYTES = 1 << 31  # a hub's facts lie all over the file, and each read costs a system call


def is_store(path: str | Path) -> bool:
    """Whether this file is a store, of any format."""
    if not Path(path).is_file():
        return False
    # Not with `open`: closing any descriptor of a file drops the process's SQLite locks on it.
    with suppress(sqlite3.Error), closing(_connect(Path(path), "immutable=1")) as db:
        db.execute("PRAGMA writable_schema = ON")  # reads the header of a damaged file too
        found: int = db.execute("PRAGMA application_id").fetchone()[0]
        return found == _APPLICATION_ID
    return False


def as_json(values: Iterable[object]) -> str:
    """Many values as one parameter, for `json_each`."""
    return msgspec.json.encode(list(values)).decode()


class Database:
    """Lends a connection to each query, so that threads and a writer do not wait for each other."""

    def __init__(self, path: Path, read_only: bool) -> None:
        self.path, self._read_only = path, read_only
        self._place = path.absolute()
        self._idle: list[sqlite3.Connection] = []
        if not read_only and (not path.exists() or (path.is_file() and not path.stat().st_size)):
            self._create()
        if not path.exists():
            raise InputError(f"{path}: no such store; `tripla add` makes one")
        if not is_store(path):
            cause = "is not a tripla store" if os.access(path, os.R_OK) else "may not be read"
            raise InputError(f"{path}: {cause}")
        with self.reading() as db:
            found = db.execute("PRAGMA user_version").fetchone()[0]
        if found > FORMAT:
            self.close()
            raise InputError(
                f"{path}: this store has format {found}, and this tripla reads up to {FORMAT}: "
                "upgrade tripla"
            )

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One unchanging view of the store."""
        with self._explained():
            try:
                db = self._idle.pop()
            except IndexError:
                db = _connect(self._place, "immutable=1" if self._is_frozen() else "mode=rw")
                db.execute("PRAGMA query_only = ON")
                db.execute(f"PRAGMA mmap_size = {_MAPPED_BYTES}")
            try:
                db.execute("BEGIN")
                yield db
            finally:
                db.rollback()
                self._idle.append(db)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """What is not committed at the end is undone."""
        if self._read_only:
            raise InputError(f"{self.path}: was opened to be read only")
        with self._explained(), closing(_connect(self._place, "mode=rw")) as db:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA secure_delete = ON")
            db.execute("PRAGMA journal_size_limit = 0")
            db.execute(f"PRAGMA cache_size = -{_WRITER_CACHE_KIB}")
            yield db

    def _is_frozen(self) -> bool:
        """Reading needs a log beside the file, unless nobody is writing and none can be made."""
        real = self._place.resolve()
        writable = os.access(real.parent, os.W_OK)
        return not writable and not real.with_name(real.name + "-wal").exists()

    def _create(self) -> None:
        check_local(self.path)
        if not self.path.parent.is_dir():
            raise InputError(f"{self.path}: cannot be written: there is no such folder")
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        with self._explained(), closing(_connect(self._place, "mode=rwc")) as db:
            db.executescript(
                f"""BEGIN EXCLUSIVE; PRAGMA application_id = {_APPLICATION_ID};
                {schema}
                PRAGMA user_version = {FORMAT}; COMMIT; PRAGMA journal_mode = WAL;"""
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeEncodeError as error:
            raise InputError(f"{error.object[:60]!a} is not valid Unicode") from error
        except sqlite3.DatabaseError as error:
            if not hasattr(error, "sqlite_errorcode"):
                raise
            raise TriplaError(f"{self.path}: {_cause(error)}") from error


def _cause(error: sqlite3.DatabaseError) -> str:
    match error.sqlite_errorcode & 0xFF:
        case sqlite3.SQLITE_BUSY:
            return (
                f"another program has been writing to it for {WAIT_SECONDS} seconds; "
                "try again when that has finished"
            )
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return f"{error}; the documents stored so far are whole, and the same command goes on"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return "cannot be written; check the permissions of the file and its folder"
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return f"the store is damaged ({error})"
    return f"SQLite {sqlite3.sqlite_version} cannot use this store: {error}"


def _connect(path: Path, option: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{option}"
    db = sqlite3.connect(
        uri, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    db.execute("PRAGMA temp_store = MEMORY")
    return db
