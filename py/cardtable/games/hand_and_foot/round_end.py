"""How a round of Hand and Foot can end."""

from enum import StrEnum


class RoundEnd(StrEnum):
    """A view has the value, as `ended_by`."""

    GOING_OUT = "going_out"
    #: A turn would have begun with nothing to draw.
    EMPTY_STOCK = "empty_stock"
    #: More were laid aside than the stock had cards to replace.
    RED_THREES = "red_threes"
