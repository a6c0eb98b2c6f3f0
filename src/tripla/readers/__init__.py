"""Documents in: files, folders and standard input become `Source`s."""

from tripla.readers.documents import read_paths
from tripla.readers.extracted import is_extracted, read_extracted
from tripla.readers.files import KINDS, document_files

__all__ = ["KINDS", "document_files", "is_extracted", "read_extracted", "read_paths"]
