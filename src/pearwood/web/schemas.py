"""The service's typed answers as models, for /openapi.json: under Python 3.11 Pydantic takes no TypedDict."""

from functools import cache, reduce
from operator import or_
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import create_model


@cache
def model_of(kind: Any) -> Any:
    if is_typeddict(kind):
        fields: dict[str, Any] = {name: (model_of(part), ...) for name, part in get_type_hints(kind).items()}
        return create_model(kind.__name__.removesuffix("Data"), __doc__=kind.__doc__, **fields)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return reduce(or_, map(model_of, parts))
    return origin[*map(model_of, parts)] if origin in (list, dict) else kind
