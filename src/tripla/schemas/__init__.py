"""Relations of fixed types: the built-in `general` schema, or a user's from a few examples."""

from tripla.schemas.definition import RelationType
from tripla.schemas.schema import Schema, load_schema

__all__ = ["RelationType", "Schema", "load_schema"]
