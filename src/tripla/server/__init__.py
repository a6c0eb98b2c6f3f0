"""The JSON API and page of `tripla serve`."""

from tripla.errors import require

require("fastapi_offline", "server")
require("uvicorn", "server")
