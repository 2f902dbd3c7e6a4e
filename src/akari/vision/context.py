"""The network that reads a board's cells together, and says where the board ends.

A colour or a sign means nothing alone: black is a wall in one app and the floor in the next. So in
each round a cell hears from its neighbours, from the cells in its sight, from its row and column,
and from the cells that look like it.
"""

from itertools import product

import numpy as np

from akari.vision.network import Array, Network, stored
from akari.vision.pixels import Floats
from akari.vision.survey import Survey

KINDS = "01234*+.#9?!_ "
"""The native symbols. Then a number above 4; an unknown sign on a wall, and on a white cell; a cell
that is hidden or cut off; and what is no cell of the board."""

WINDOW = 16
"""A larger board is read in parts, of this many cells a side."""

_WHITE = np.s_[..., 5:8]
_ROUNDS, _WIDTH, _HIDDEN = 5, 64, 128
# How much each head favours cells that are near in colour, in shape and in place.
_HEADS = np.array([(3, 0, 0), (2, 2, 0), (1.5, 0, 1.5), (0, 2, 0), (0.7, 0, 0), (0, 0, 0)], "f4")
_KEY, _VALUE, _NEAR, _FAR = 8, 5, 10, 8


def classify(survey: Survey) -> Floats:
    """The chance of each of KINDS: [row, column, kind]."""
    size = survey.traits.shape[:2]
    total = np.zeros((*size, len(KINDS)))
    for part in product(*map(_parts, size)):
        traits, tones, shapes = (each[part][None] for each in survey[:3])
        net = stored("context")
        chances = net.softmax(scores(net, traits, tones, shapes)[-1][0])
        # Where parts overlap, a cell is judged by the one that it lies deepest in.
        depths = (np.hanning(side + 2)[1:-1] ** 2 for side in chances.shape[:2])
        total[part] += chances * np.outer(*depths)[..., None]
    return np.asarray(total / total.sum(axis=-1, keepdims=True))


def _parts(side: int) -> list[slice]:
    spare = max(0, side - WINDOW)
    starts = np.linspace(0, spare, 1 + -(-spare // (WINDOW - 4))).astype(int)
    return [slice(start, start + WINDOW) for start in starts]


def scores(net: Network, traits: Array, tones: Array, shapes: Array) -> list[Array]:
    """The scores of each kind, before and after each round. All is [board, row, column, ...]."""
    xp = net.arrays
    favour, crowds = _likeness(net, tones, shapes)
    start = net.linear("traits", xp.concatenate([traits, crowds], axis=-1), _HIDDEN).clip(0)
    state = net.linear("start", start, _WIDTH)
    scored = []
    for at in range(_ROUNDS):
        own = net.normalised(state)
        scored.append(net.linear("guess", own, len(KINDS)))
        clear = net.softmax(scored[-1])[_WHITE].sum(axis=-1)
        heard = [
            own,
            *_alike(
                net,
                net.linear(f"{at} alike", own, len(_HEADS) * (2 * _KEY + _VALUE)),
                tones,
                favour,
            ),
            *_beside(net, net.linear(f"{at} beside", own, _NEAR)),
            _in_sight(net, net.linear(f"{at} sight", own, _FAR).clip(0), clear),
        ]
        thought = net.linear(f"{at} in", xp.concatenate(heard, axis=-1), _HIDDEN)
        lines = net.linear(f"{at} lines", own, 2 * _FAR).clip(0)
        for axis in (1, 2):
            along = lines.mean(axis=axis, keepdims=True)
            thought = thought + net.linear(f"{at} line {axis}", along, _HIDDEN)
        state = state + net.linear(f"{at} out", thought.clip(0), _WIDTH)
    return [*scored, net.linear("kinds", net.normalised(state), len(KINDS))]


def _likeness(net: Network, tones: Array, shapes: Array) -> tuple[Array, Array]:
    """What each head adds to the score of each pair of cells; and how common each look is."""
    xp, (boards, rows, columns, _) = net.arrays, tones.shape
    places = xp.asarray(np.indices((rows, columns), "f4").transpose(1, 2, 0)[None])
    colour, shape, place = (_distances(xp, each) for each in (tones - 0.5, shapes, places))
    crowds = [xp.exp(-colour / reach) for reach in (0.015, 0.06, 0.2)]
    crowds += [xp.exp(-shape / 0.4 - colour / reach) for reach in (0.06, 10)]
    counts = xp.log(xp.stack([each.sum(axis=-1) for each in crowds], axis=-1) + 0.1) / 2 - 1
    colour, shape, place = xp.log1p(colour * 40), xp.log1p(shape * 3), xp.log1p(place)
    itself = 1e4 * xp.asarray(np.eye(rows * columns, dtype="f4"))
    favour = [-a * colour - b * shape - (c * place + itself) for a, b, c in _HEADS.tolist()]
    return xp.stack(favour, axis=1), counts.reshape(boards, rows, columns, -1)


def _distances(xp: Array, values: Array) -> Array:
    flat = values.reshape(len(values), -1, values.shape[-1])
    sizes = (flat * flat).sum(axis=-1)
    return xp.sqrt((sizes[:, None] + sizes[:, :, None] - 2 * flat @ flat.swapaxes(1, 2)).clip(0))


def _alike(net: Network, said: Array, tones: Array, favour: Array) -> list[Array]:
    """What the cells that each head picks out say, and how far their colour is from this one's."""
    xp, (boards, rows, columns, _) = net.arrays, tones.shape
    said = said.reshape(boards, rows * columns, len(_HEADS), -1).swapaxes(1, 2)
    queries, keys, values = said[..., :_KEY], said[..., _KEY : 2 * _KEY], said[..., 2 * _KEY :]
    tones = xp.broadcast_to(tones.reshape(boards, 1, -1, 3), (*said.shape[:3], 3))
    heed = net.softmax((queries / _KEY**0.5) @ keys.swapaxes(2, 3) + favour)
    heard = heed @ xp.concatenate([values, tones], axis=-1)
    change = heard[..., _VALUE:] - tones
    lighter = xp.arcsinh(change.sum(axis=-1, keepdims=True) * 15) / 4
    farther = xp.log((change * change).sum(axis=-1, keepdims=True) + 1e-4) / 4 + 1
    parts = heard[..., :_VALUE], lighter, farther
    return [each.swapaxes(1, 2).reshape(boards, rows, columns, -1) for each in parts]


def _beside(net: Network, said: Array) -> list[Array]:
    """What each of the four neighbours says."""
    xp, heard = net.arrays, []
    for axis in (1, 2):
        lines = said.swapaxes(1, axis)
        nothing = xp.zeros_like(lines[:, :1])
        for shifted in ([nothing, lines[:, :-1]], [lines[:, 1:], nothing]):
            heard.append(xp.concatenate(shifted, axis=1).swapaxes(1, axis))
    return heard


def _in_sight(net: Network, said: Array, clear: Array) -> Array:
    """The sum of what is said in each cell's segments, and by the walls that end them."""
    xp, heard = net.arrays, 0
    for axis in (1, 2):
        dim = -xp.log(clear.swapaxes(2, axis) * 0.999 + 0.001)
        depth = dim.cumsum(axis=2) - dim / 2
        between = abs(depth[..., None] - depth[:, :, None]) - (dim[..., None] + dim[:, :, None]) / 2
        others = xp.asarray(1 - np.eye(dim.shape[2], dtype="f4"))
        sight = xp.exp(-between.clip(0)) * others
        heard = heard + (sight @ said.swapaxes(2, axis)).swapaxes(2, axis)
    return xp.log1p(heard)
