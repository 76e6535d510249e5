"""Good touch: nobody points at a useless card, or at a second copy."""

from fireworks.bots.beliefs import Cards
from fireworks.bots.face_masks import Faces, Needs, is_single


def well_touched(
    hand: Cards, options: list[Faces], places: list[int], needs: Needs, claimed: Faces
) -> list[Faces]:
    """`options`, narrowed for the cards at `places`. Touched copies of the `claimed` faces are in sight.

    It is only a hope, so it yields to whatever else is known, and never takes two cards for the same one.
    """
    certain = 0
    for faces in options:
        certain |= faces if is_single(faces) else 0
    hoped = options.copy()
    for place in places:
        faces = options[place]
        spare = hand[place].may_be_spare
        useful = faces & (needs.wanted & ~certain | spare)
        hoped[place] = useful & (~claimed | spare) or faces & ~certain or faces
    for place in places:
        face = hoped[place]
        if is_single(face) and not is_single(options[place]):
            for other in places:
                if other != place and hand[other].meant_on is None and not face & hand[other].may_be_spare:
                    hoped[other] = hoped[other] & ~face or hoped[other]
    for place in [place for place in places if is_single(hoped[place]) and hoped.count(hoped[place]) > 1]:
        hoped[place] = options[place]
    return hoped
