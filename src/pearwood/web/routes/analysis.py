"""The app's own routes for the analysis board's trees."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from pearwood.service import data
from pearwood.web.errors import refusals
from pearwood.web.routes.dependencies import Service, browser_key, json_response

router = APIRouter(prefix="/app/analysis", tags=["the app's own"])


class Declared(BaseModel):
    result: str
    reason: str


class Tree(BaseModel):
    rules: str
    position: str = ""
    words: list[str]
    tags: dict[str, str] = {}
    declared: Declared | None = None

    def data(self) -> data.Analysis:
        ending = self.declared
        return {
            "rules": self.rules,
            "position": self.position,
            "words": self.words,
            "tags": self.tags,
            "declared": {"result": ending.result, "reason": ending.reason} if ending else None,
        }


class Saved(BaseModel):
    id: str
    version: int


class TreeToSave(Tree):
    saved: Saved | None = None


class Record(BaseModel):
    record: str


@router.post("/check", responses=refusals(413, 429))
async def check_tree(service: Service, tree: Tree) -> Response:
    """A tree from a link, with every move in its standard spelling."""
    return json_response(await service.analyses.check(tree.data()))


@router.post("/read", responses=refusals(413, 429))
async def read_tree(service: Service, body: Record) -> Response:
    """The tree of a record's first game."""
    return json_response(await service.analyses.read(body.record))


@router.post("/record", responses=refusals(413, 429))
async def write_tree(service: Service, tree: Tree) -> Response:
    return json_response({"record": await service.analyses.record(tree.data())})


@router.post("/save", responses=refusals(413, 428, 429))
async def save_tree(request: Request, service: Service, tree: TreeToSave) -> Response:
    """Keeps a tree among this browser's games, in the place of `saved` if that has not changed since."""
    saved = data.SavedAnalysis(id=tree.saved.id, version=tree.saved.version) if tree.saved else None
    return json_response(await service.analyses.save(tree.data(), saved, browser_key(request)))


@router.get("/games/{id}", responses=refusals(403, 404, 429))
async def open_tree(request: Request, service: Service, id: str) -> Response:
    """A game as a tree."""
    return json_response(await service.analyses.open(id, browser_key(request)))
