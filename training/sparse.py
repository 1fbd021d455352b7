"""A sparse matrix times a dense one, with a gradient for the dense one.

PyTorch's embedding_bag is fast forwards and slow backwards. The gradient is the same product with the
sparse matrix transposed, so it is computed forwards too.
"""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import embedding_bag


class SparseRows:
    def __init__(
        self, lengths: NDArray[Any], columns: NDArray[Any], width: int, amounts: Tensor | None = None
    ) -> None:
        """Row after row, `columns` lists the cells that are not 0. They hold `amounts`, or else 1."""
        self.width = width
        self._lengths, self._columns, self._amounts = lengths, columns, amounts
        self._indices = torch.from_numpy(columns.astype(np.int32))
        self._starts = torch.from_numpy((np.cumsum(lengths) - lengths).astype(np.int32))

    def __matmul__(self, dense: Tensor) -> Tensor:
        product: Tensor = _Product.apply(self, dense)  # type: ignore[no-untyped-call, unused-ignore]
        return product

    def times(self, dense: Tensor) -> Tensor:
        return embedding_bag(
            self._indices, dense.detach(), self._starts, mode="sum", per_sample_weights=self._amounts
        )

    @cached_property
    def transposed(self) -> "SparseRows":
        order = np.argsort(self._columns, kind="stable")  # a radix sort, for 16-bit numbers
        rows = np.repeat(np.arange(len(self._lengths), dtype=np.int32), self._lengths)[order]
        amounts = None if self._amounts is None else self._amounts[order]
        return SparseRows(np.bincount(self._columns, minlength=self.width), rows, len(self._lengths), amounts)


class _Product(torch.autograd.Function):  # type: ignore[misc, unused-ignore]
    @staticmethod
    def forward(context: Any, sparse: SparseRows, dense: Tensor) -> Tensor:
        context.sparse = sparse
        return sparse.times(dense)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[None, Tensor]:
        return None, context.sparse.transposed.times(gradient.contiguous())
